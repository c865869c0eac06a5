#include "client/screens/room_screen.hpp"

#include <spdlog/spdlog.h>

#include "client/screens/title_screen.hpp"
#include "client/ui/status_bar.hpp"
#include "client/view/easing.hpp"
#include "shared/net/interfaces.hpp"
#include "shared/support/overloaded.hpp"

namespace lanekeep {
namespace {

constexpr Box left_button{410, 494, 220, 58};
constexpr Box right_button{650, 494, 220, 58};
constexpr Box only_button{530, 494, 220, 58};

}  // namespace

RoomScreen::RoomScreen(Game& game, std::unique_ptr<Session> session)
    : game_(game), ui_(game.ui), session_(std::move(session)) {}

RoomScreen::~RoomScreen() { game_.retire(std::move(session_)); }

void RoomScreen::read_news() {
    const Contact before = status_.contact;
    status_ = session_->poll(news_);
    if (before == Contact::connecting && status_.contact == Contact::seated) announce_room();
    if (before != Contact::ended && status_.contact == Contact::ended) {
        spdlog::warn("{}", explanation_of(status_.goodbye));
    }
    const auto send = [this](const Command& command) {
        return session_->player().with([&](Player& player) { return player.send(command); });
    };
    for (const auto& [arrived, item] : news_) {
        if (const auto* keyframe = std::get_if<Keyframe>(&item)) {
            match_.emplace(ui_, *keyframe, status_.seat, send, arrived);
        } else if (const auto* step = std::get_if<Step>(&item); step != nullptr && match_) {
            match_->take(*step, arrived);
        } else if (match_) {
            match_->take(std::get<Answer>(item));
        }
    }
}

void RoomScreen::announce_room() {
    invite_ = session_->plan().online.invite;
    invite_.room = status_.room;
    invite_.key = status_.server_key;
    if (session_->plan().venue == Venue::here_alone) return;
    if (const auto networks = network_interfaces();
        session_->plan().venue == Venue::here_for_friends && !networks.empty()) {
        invite_.host = host_text({networks.front().host});
    }
    fmt::print("{}\n", invite_.text());
    std::fflush(stdout);
}

void RoomScreen::run() {
    read_news();
    if (!match_) {
        draw_menu_backdrop(ui_.painter);
        if (status_.contact == Contact::ended) {
            show_failure();
        } else {
            show_connecting("Connecting", "Calling " + session_->plan().online.invite.server());
        }
        return;
    }

    const Phase phase = match_->sight().view.phase();
    const bool in_play = phase == Phase::playing && status_.contact == Contact::seated;
    if (in_play && ui_.input.hit(SDLK_ESCAPE) && !match_->holds_tool()) menu_open_ = !menu_open_;
    match_->run(Clock::now(), in_play && !menu_open_);
    draw_connection(
        ui_, {1172, 678, 102, 30},
        status_.contact == Contact::seated ? std::optional(status_.round_trip) : std::nullopt);
    if (!is_over(phase)) playing_at_ = ui_.painter.time;

    if (status_.contact == Contact::ended) {
        show_failure();
    } else if (status_.contact != Contact::seated) {
        show_connecting("Reconnecting", "The connection dropped. Your seat is being kept");
    } else if (phase == Phase::lobby) {
        show_invitation();
    } else if (phase == Phase::paused) {
        show_pause();
    } else if (is_over(phase)) {
        show_outcome();
    } else if (menu_open_) {
        show_menu();
    }
    if (game_.debugging) show_debug_figures();
}

void RoomScreen::leave_button(Box box, std::string_view label) {
    if (ui_.button(box, label, colours::grey)) game_.show_title();
}

void RoomScreen::show_connecting(std::string_view title, std::string_view text) {
    const Box paper = ui_.dialog(title);
    Painter& painter = ui_.painter;
    draw_puppet(painter.canvas, {.sprite = &painter.art.piece("knight"), .feet = {640, 400}},
                {.strides = painter.time * 1.6});
    ui_.prose(paper, 440, text);
    leave_button(only_button, "Leave");
}

void RoomScreen::show_failure() {
    const Goodbye why = status_.goodbye;
    const Box paper = ui_.dialog(match_ ? "Disconnected" : "Could not join");
    ui_.prose(paper, paper.y + 60, explanation_of(why));
    leave_button(left_button, "Back");

    if (why == Goodbye::wrong_password)
        ui_.text_box({440, 390, 400, 48}, password_, true, "Password");
    const bool new_key = why == Goodbye::key_changed;
    // A key is accepted only by a click, never by a stray Enter.
    if (!ui_.button(right_button, new_key ? "Trust new key" : "Try again",
                    new_key ? colours::red : colours::green) &&
        (new_key || !ui_.input.entered())) {
        return;
    }
    SessionPlan plan = session_->plan();
    if (why == Goodbye::wrong_password) plan.online.player.join.password = password_.text;
    if (new_key) plan.online.invite.key = status_.server_key;
    if (match_) plan.online.invite.room = status_.room;
    game_.enter_room(std::move(plan));
}

void RoomScreen::show_invitation() {
    const Box paper = ui_.dialog("Invite a friend");
    ui_.prose(paper, paper.y + 24, "The match starts when your partner joins.");
    ui_.painter.canvas.rounded({450, 304, 380, 72}, 14, colours::well);
    ui_.painter.text.draw(
        invite_.room, {640, 340},
        {.size = 48, .colour = colours::bright_gold, .face = Face::plain, .outlined = false});
    ui_.prose(paper, 408, Label("Server {}:{} (UDP)", invite_.host, invite_.port));
    leave_button(left_button, "Leave");
    if (ui_.button(right_button, ui_.painter.since(copied_at_) < 2 ? "Copied!" : "Copy invite")) {
        Ui::copy_to_clipboard(invite_.text());
        copied_at_ = ui_.painter.time;
    }
}

void RoomScreen::show_pause() {
    const std::vector<Seat>& seats = match_->sight().view.seats;
    const auto away = std::ranges::find(seats, Presence::away, &Seat::presence);
    if (away == seats.end()) return;
    const Box paper = ui_.dialog("Paused");
    ui_.prose(
        paper, paper.y + 90,
        Label("{} has lost the connection. The match goes on when they are back.", away->name));
    leave_button(left_button, "Leave");
    if (ui_.button(right_button, "Go on alone")) {
        session_->player().with([](Player& player) { player.send(Resume{}); });
    }
}

void RoomScreen::show_outcome() {
    Painter& painter = ui_.painter;
    const bool won = match_->sight().view.phase() == Phase::won;
    const float shown = ease_out(progress(painter.since(playing_at_), 0, 0.4f));
    painter.canvas.fill(screen_box, colours::shade.faded(0.45f * shown));
    painter.canvas.shift({0, -480 * (1 - shown)});
    if (won) {
        const auto angle = static_cast<float>(std::fmod(painter.time * 12, 360));
        painter.posed_piece("ui/rays", Transform::at({640, 250}).turned(angle).scaled(1.5f), 1.8f,
                            {colours::bright_gold});
    }
    painter.piece(won ? "ui/crown" : "ui/broken-tower", {640, 222}, 1.4f);
    ui_.ribbon({640, 366}, 1.1f, won ? "Victory!" : "The castle fell");
    painter.canvas.shift({});
    leave_button(left_button.moved({0, -20}), "Leave");
    if (ui_.button(right_button.moved({0, -20}), "Play again", colours::green) ||
        ui_.input.hit(SDLK_SPACE)) {
        session_->player().with([](Player& player) { player.play_again(); });
    }
    painter.text.draw("Space plays again", {640, 562}, {.size = 20, .colour = colours::cream});
}

void RoomScreen::show_menu() {
    const Box paper = ui_.dialog("Leave the match?");
    ui_.prose(paper, paper.y + 90, "The goblins are still coming.");
    leave_button(left_button, "Leave");
    if (ui_.button(right_button, "Stay", colours::green)) menu_open_ = false;
}

void RoomScreen::show_debug_figures() {
    const Timeline& timeline = match_->timeline();
    const std::optional<Cell> cell = match_->hovered().cell;
    const Traffic& traffic = status_.traffic;
    const std::array lines{
        cell ? Label("row {}, col {}", cell->row, cell->col) : Label("no cell"),
        Label("tick {}, {} ms behind", timeline.view().tick,
              moment_of(timeline.newest_tick()) - timeline.moment()),
        Label("round trip {} ms", status_.round_trip / 1ms),
        Label("{} steps, {} bytes", traffic.steps, traffic.bytes_received),
        Label("{} mismatches, {} reconnects", status_.mismatches, traffic.reconnects),
        Label("{} entities", timeline.view().entities.size()),
    };
    Painter& painter = ui_.painter;
    if (cell)
        painter.canvas.outline(FieldLayout(timeline.setup().field).cell_box(*cell), 4, 2,
                               colours::white);
    painter.canvas.rounded({1020, 120, 252, 134}, 10, colours::ink.faded(0.85f));
    Vec pen{1032, 117};
    for (const Label& line : lines) {
        painter.text.draw(line, pen = pen + Vec{0, 20},
                          {.size = 15, .align = Align::left, .outlined = false});
    }
}

}  // namespace lanekeep
