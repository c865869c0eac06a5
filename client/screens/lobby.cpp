// The lobby's frame and its two seats. lobby_choices.cpp has the boards between them.
#include "client/screens/lobby.hpp"

#include "client/screens/room_dialogs.hpp"
#include "client/ui/course_panel.hpp"
#include "client/ui/status_bar.hpp"
#include "client/view/lands.hpp"
#include "client/view/lawn.hpp"
#include "client/view/seat_style.hpp"
#include "shared/protocol/rules.hpp"

namespace lanekeep {

void Lobby::run(MatchView& match) {
    // Alone, with no card to choose, there is nothing to wait for.
    const bool no_choice = match.sight().setup.draftable.size() <= max_hand_size;
    if (room_.is_private() && no_choice && !match.sight().own().ready &&
        !match.sight().view.between_rounds())
        match.issue(Ready{});
    draw_lawn(ui_.painter, match.sight().setup.field, match.sight().setup.scenery.land);
    ui_.painter.canvas.fill(screen_box, colours::shade.faded(0.55f));
    draw_header();
    const Sight sight = match.sight();
    const std::vector<Seat>& seats = sight.view.seats;
    // A person who plays the Warlord is shown in place of a defender who is not there.
    std::array<SeatId, max_partners> shown{0, 1};
    if (sight.view.has_warlord() && seats[warlord_seat].is_taken()) {
        if (!seats[1].is_taken() || (sight.seat == warlord_seat && seats[0].is_taken())) {
            shown[1] = warlord_seat;
        } else if (!seats[0].is_taken()) {
            shown[0] = warlord_seat;
        }
    }
    for (std::size_t side = 0; side < std::min(seats.size(), shown.size()); ++side)
        draw_seat(match, shown.at(side), {side == 0 ? 24.0f : 956.0f, 104, 300, 596});
    if (seats.size() == 1) draw_briefing(sight.setup, {956, 104, 300, 596});
    if (sight.view.between_rounds()) {
        draw_round(sight);
    } else {
        draw_levels(sight.setup);
    }
    draw_draft(match);
    ui_.suggest({shown[0] == sight.seat ? 48.0f : 980, 618, 252, 62});
    if (sight.setup.versus && sight.view.has_warlord() && !sight.view.between_rounds())
        draw_sides(sight);
}

void Lobby::draw_briefing(const Setup& setup, Box panel) {
    const Box paper = ui_.board({panel.x, panel.y + 10, panel.w, panel.h - 10},
                                look_of(setup.scenery.land).title);
    const float height =
        ui_.prose(paper, paper.y + 36, look_of(setup.scenery.land).twist, colours::ink);
    ui_.prose(paper, paper.y + 56 + height, setup.scenery.tip);
    if (setup.goblins.empty()) return;
    const auto cost_of = [&](TypeId goblin) { return (*setup.catalog)[goblin].cost; };
    const UnitType& worst = (*setup.catalog)[std::ranges::max(setup.goblins, {}, cost_of)];
    draw_puppet(ui_.painter.canvas,
                Figure::of(ui_.painter.art, worst, {paper.centre().x, paper.bottom() - 20}, 1.6f),
                {.time = ui_.painter.time});
}

void Lobby::draw_sides(const Sight& sight) {
    constexpr Box box{340, 342, 174, 38};
    const Seat& warlord = sight.view.seats[warlord_seat];
    const Colour colour = style_of(warlord_seat).colour;
    if (room_.watching() || (warlord.is_taken() && sight.seat != warlord_seat)) {
        ui_.panel(box, colour);
        ui_.painter.text.draw(
            Label("Warlord: {}", warlord.is_taken() ? std::string_view(warlord.name) : "computer"),
            box.centre() - Vec{0, 3}, {.size = 20, .max_width = box.w - 16});
    } else if (ui_.button(box, sight.seat == warlord_seat ? "Defend instead" : "Be the Warlord",
                          colour)) {
        room_.tell(ChangeSides{});
    }
}

void Lobby::draw_round(const Sight& sight) {
    const Box paper = ui_.board({340, 114, 600, 226}, sight.setup.title);
    ui_.painter.piece("ui/warlord-saving", {paper.x + 84, paper.centre().y + 6}, 1.1f);
    const Box words{paper.x + 180, paper.y, paper.w - 190, paper.h};
    ui_.painter.text.draw(score_label(sight.view.standing.course.wave),
                          {words.centre().x, words.y + 50}, {.size = 36, .colour = colours::gold});
    ui_.prose(words, words.y + 104,
              "The Warlord is gathering tougher goblins. Your defenders stay. Choose your cards "
              "for the next round.");
}

void Lobby::draw_header() {
    constexpr Box leave_box{24, 24, 112, 50};
    if (room_.match && room_.match->sight().view.between_rounds()) {
        run_leave_button(room_, leave_box);
    } else if (ui_.button(leave_box, "Leave", colours::grey)) {
        room_.leave();
    }
    ui_.ribbon({340, 54}, 0.6f, "Lanekeep");
    if (room_.is_private()) return;
    ui_.panel({652, 14, 604, 74}, colours::wood, 16);
    ui_.painter.text.draw("Room code", {738, 48}, {.size = 24});
    invitation_.draw_code({822, 24, 418, 48});
    if (const int watching = room_.info.spectators; watching > 0) {
        const bool can_clear = room_.owns_room();
        if (ui_.button({536, 28, 108, 42},
                       Label("{} watching{}", watching, can_clear ? " \u00d7" : ""),
                       colours::grey) &&
            can_clear) {
            room_.tell(Kick{no_seat});
        }
    }
}

void Lobby::draw_seat(MatchView& match, SeatId seat, Box panel) {
    Painter& painter = ui_.painter;
    const Seat& sitter = match.sight().view.seats[seat];
    const SeatStyle style = style_of(seat);
    const bool empty = !sitter.is_taken();
    ui_.panel(panel, style.colour, 18);
    painter.piece(style.badge, panel.corner() + Vec{34, 29}, 0.5f);
    painter.text.draw(empty ? "Free seat" : std::string_view(sitter.name),
                      panel.corner() + Vec{58, 29},
                      {.size = 28, .align = Align::left, .max_width = 124});
    if (empty) {
        if (room_.info.open) draw_empty_seat(panel);
        return;
    }
    const Box corner{panel.right() - 114, panel.y + 14, 102, 30};
    if (seat == room_.status.seat) {
        draw_connection(ui_, corner, room_.round_trip());
    } else if (room_.owns_room() &&
               ui_.button({corner.x + 22, corner.y - 2, 80, 36}, "Kick", colours::red)) {
        room_.tell(Kick{seat});
    }
    draw_portrait_window({panel.x + 12, panel.y + 56, 276, 188}, seat, sitter);
    draw_hand(match, {panel.x + 12, panel.y + 252, 276, 248}, seat);
    draw_ready_button(match, {panel.x + 24, 618, 252, 62}, seat);
}

void Lobby::draw_portrait_window(Box box, SeatId seat, const Seat& sitter) {
    Painter& painter = ui_.painter;
    const Box inside = box.inset(3);
    painter.canvas.rounded(box, 12, colours::ink);
    painter.canvas.rounded(inside, 9, style_of(seat).colour.mixed(colours::white, 0.72f));
    painter.canvas.cropped(painter.art.piece("ui/rays"), inside.centre() + Vec{0, 20}, 1.7f,
                           inside.inset(3));
    painter.canvas.rounded({inside.x, inside.bottom() - 36, inside.w, 36}, 9, {0x7dbd5b});
    painter.canvas.fill({inside.x, inside.bottom() - 38, inside.w, 10}, {0x7dbd5b});
    painter.canvas.fill({inside.x, inside.bottom() - 40, inside.w, 2.5f}, colours::ink);
    const Vec feet{box.centre().x, box.bottom() - 14};
    const std::string_view hero = std::array{"knight", "archer", "ironclad"}.at(seat);
    painter.piece("ui/shadow", feet, 1.4f);
    draw_puppet(
        painter.canvas,
        {&painter.art.piece(sitter.stand_in ? "palisade" : hero), nullptr, feet, 1.36f, seat != 0},
        {.time = painter.time + seat * 0.6,
         .tint = colours::white.faded(sitter.presence == Presence::here ? 1 : 0.3f)});
    std::string_view role = seat == room_.info.owner ? "Host" : "";
    if (sitter.stand_in) role = "Bot";
    painter.text.draw(role, inside.corner() + Vec{10, 16}, {.size = 17, .align = Align::left});
}

void Lobby::draw_hand(MatchView& match, Box box, SeatId seat) {
    Painter& painter = ui_.painter;
    const Sight sight = match.sight();
    const bool own = seat == room_.status.seat;
    const std::vector<Card>& cards = sight.view.seats[seat].cards;
    const Colour dark = style_of(seat).colour.mixed(colours::ink, 0.68f);
    painter.canvas.rounded(box, 12, colours::ink);
    painter.canvas.rounded(box.inset(3), 9, dark);
    painter.text.draw(
        own ? "Your hand" : "Their hand", box.corner() + Vec{14, 23},
        {.size = 20, .colour = colours::cream, .align = Align::left, .outlined = false});
    painter.text.draw(
        Label("{}/{}", cards.size(), max_hand_size), {box.right() - 14, box.y + 23},
        {.size = 20, .colour = colours::bright_gold, .align = Align::right, .outlined = false});
    std::optional<TypeId> put_back;
    for (std::size_t index = 0; index < max_hand_size; ++index) {
        const std::size_t row = index / 4;
        const Box slot{box.x + 9 + 66 * static_cast<float>(index % 4),
                       box.y + 46 + 98 * static_cast<float>(row), 60, 90};
        painter.canvas.rounded(slot, 10, colours::ink.faded(0.4f));
        if (index >= cards.size()) continue;
        draw_card(painter, (*sight.setup.catalog)[cards[index].type], slot);
        if (own && seat != warlord_seat && ui_.clicked(slot)) put_back = cards[index].type;
    }
    if (put_back) match.issue(Draft{.type = *put_back, .take = false});
}

void Lobby::draw_empty_seat(Box panel) {
    const Box paper{panel.x + 12, panel.y + 56, 276, 444};
    ui_.painter.canvas.rounded(paper, 12, colours::ink);
    ui_.painter.canvas.rounded(paper.inset(3), 9, colours::paper);
    const Box inside = paper.inset(14);
    draw_puppet(
        ui_.painter.canvas,
        {&ui_.painter.art.piece("chest"), nullptr, {inside.centre().x, inside.y + 122}, 1.05f},
        {.time = ui_.painter.time});
    ui_.prose(inside, inside.y + 152, "Copy the invite and send it to a friend. It leads to:");
    invitation_.draw_address({inside.x, inside.y + 200, inside.w, 0});
    invitation_.draw_listing_toggle({inside.x + 10, inside.bottom() - 36, inside.w - 10, 30});
    if (!room_.watching()) invitation_.draw_stand_in_button({panel.x + 24, 618, 252, 62});
}

void Lobby::draw_ready_button(MatchView& match, Box box, SeatId seat) {
    const std::vector<Seat>& seats = match.sight().view.seats;
    const Seat& sitter = seats[seat];
    if (seat != room_.status.seat) {
        const bool here = sitter.presence == Presence::here;
        const std::string_view state = sitter.ready ? "Ready!" : "Choosing...";
        ui_.panel(box, here && sitter.ready ? colours::green : colours::grey, 16);
        ui_.painter.text.draw(here ? state : "Reconnecting...", box.centre() - Vec{0, 3},
                              {.size = 28, .max_width = box.w - 24});
    } else if (!check(match.sight().setup, match.sight().view, seat, Resume{})) {
        if (ui_.button(box, std::ranges::count(seats, Presence::here, &Seat::presence) > 1
                                ? "Start"
                                : "Start alone"))
            match.issue(Resume{});
    } else if (ui_.button(box, sitter.ready ? "Ready!" : "I'm ready",
                          sitter.ready ? colours::green : colours::gold) ||
               ui_.input.did(Control::confirm)) {
        match.issue(Ready{!sitter.ready});
    }
}

}  // namespace lanekeep
