#include "client/screens/join_screen.hpp"

#include "client/screens/menu.hpp"
#include "shared/protocol/room_code.hpp"
#include "shared/support/text.hpp"

namespace lanekeep {

JoinScreen::JoinScreen(Game& game) : game_(game), servers_(game) {
    boxes_[address].text = game.typed_address;
    boxes_[code].text = game.typed_room;
    note_destination();
}

void JoinScreen::note_destination() try {
    const Invite invite = Invite::parse(boxes_[address].text);
    destination_ = invite.room.empty()
                       ? ""
                       : fmt::format("It leads to room {} on {}", invite.room, invite.server());
} catch (const std::invalid_argument&) {
    destination_.clear();
}

void JoinScreen::run() {
    Ui& ui = game_.ui;
    draw_menu_backdrop(ui.painter);
    ui.painter.canvas.fill(screen_box, colours::shade.faded(0.55f));
    if (back_button(ui)) game_.show_title();
    ui.ribbon({640, 60}, 0.66f, "Join a friend");

    const Box paper = ui.board({60, 140, 560, 520}, "By invite");
    draw_form(paper);
    game_.typed_room = boxes_[code].text;
    if (game_.typed_address != boxes_[address].text) {
        game_.typed_address = boxes_[address].text;
        problem_.clear();
        note_destination();
    }
    ui.prose(paper, paper.y + 340, problem_.empty() ? destination_ : problem_,
             problem_.empty() ? colours::brown : colours::red);
    const auto button = [&](float x, std::string_view label, Colour colour) {
        return ui.button({paper.x + x, paper.bottom() - 62, 162, 58}, label, colour);
    };
    if (button(0, "Rooms", colours::gold)) {
        if (auto chosen = plan(Join::Role::person)) servers_.browse(std::move(*chosen));
    }
    const bool watching = button(174, "Watch", colours::blue);
    if (button(348, "Join", colours::green) || watching || ui.input.entered()) {
        if (auto chosen = plan(watching ? Join::Role::spectator : Join::Role::person))
            game_.enter_room(std::move(*chosen));
    }
    servers_.run({660, 140, 560, 520}, boxes_[password].text);
}

void JoinScreen::draw_form(Box paper) {
    constexpr std::array<std::array<std::string_view, 2>, entries> labels{{
        {"Invite, or server address", "example.org:7777"},
        {"Room code", "Not needed with an invite"},
        {"Password", "Only if the server has one"},
    }};
    Ui& ui = game_.ui;
    if (ui.input.key == SDLK_TAB) focus_ = (focus_ + 1) % entries;
    for (std::size_t index = 0; index < entries; ++index) {
        const float y = paper.y + 30 + 98 * static_cast<float>(index);
        const Box box{paper.x, y + 18, index == address ? paper.w - 120 : paper.w, 48};
        ui.painter.text.draw(
            labels[index][0], {paper.x + 4, y},
            {.size = 20, .colour = colours::ink, .align = Align::left, .outlined = false});
        if (ui.text_box(box, boxes_[index], focus_ == index, labels[index][1])) focus_ = index;
    }
    if (ui.button({paper.right() - 112, paper.y + 48, 112, 48}, "Paste")) {
        boxes_[address].text = printable(Ui::clipboard(), boxes_[address].max_characters);
    }
}

std::optional<SessionPlan> JoinScreen::plan(Join::Role role) {
    try {
        const std::string& typed = boxes_[address].text;
        const bool has_code = !trimmed(boxes_[code].text).empty();
        if (!has_code && parse_room_code(typed) && trimmed(typed).find_first_of("- ") == 4)
            throw std::invalid_argument(
                "That is a room code. It goes below, with the host's address above it.");
        Invite invite = Invite::parse(typed);
        if (invite.room.empty() && has_code)
            invite.room = Invite::parse("host/" + boxes_[code].text).room;
        if (role == Join::Role::spectator && invite.room.empty())
            throw std::invalid_argument("Watching needs a room code.");
        SessionPlan chosen = game_.plan_for(Venue::elsewhere, std::move(invite));
        chosen.online.player.join.password = boxes_[password].text;
        chosen.online.player.join.role = role;
        problem_.clear();
        return chosen;
    } catch (const std::invalid_argument& error) {
        problem_ = error.what();
        return std::nullopt;
    }
}

}  // namespace lanekeep
