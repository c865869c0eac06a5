#include "client/screens/room_screen.hpp"

#include <utility>

#include "client/screens/menu.hpp"
#include "client/screens/outcome.hpp"
#include "client/screens/room_dialogs.hpp"
#include "client/ui/status_bar.hpp"
#include "client/view/guides.hpp"

namespace lanekeep {

void RoomScreen::run() {
    Ui& ui = room_.ui;
    room_.update();
    const bool undisturbed = room_.status.contact == Contact::seated && room_.match &&
                             room_.match->sight().view.phase() == Phase::playing;
    if (std::exchange(was_undisturbed_, undisturbed) && !undisturbed) ui.ignore_stray_clicks();
    const Input input = ui.input;
    if (room_.match) {
        run_match(*room_.match, input);
    } else {
        draw_menu_backdrop(ui.painter);
    }

    ui.input = input;
    if (room_.status.contact == Contact::ended) {
        show_failure(room_, password_);
    } else if (!room_.match) {
        show_connecting(room_, "Connecting",
                        Label("Calling {}", room_.session().plan().online.invite.server()));
    } else if (room_.status.contact != Contact::seated) {
        show_connecting(room_, "Reconnecting",
                        room_.status.goodbye == Goodbye::restarting
                            ? "The server is restarting. Your match is saved."
                            : "The connection dropped. Your seat is being kept.");
    } else {
        art_loan_.run();
    }
    if (room_.match && room_.game.debugging) draw_debug_figures(*room_.match);
}

void RoomScreen::run_match(MatchView& match, const Input& input) {
    Ui& ui = room_.ui;
    const View& view = match.sight().view;
    const Phase phase = view.phase();
    const bool connected = room_.status.contact == Contact::seated;
    // Whatever lies on top takes the input from what is under it.
    if (room_.chat.typing()) ui.input.key = SDLK_UNKNOWN;
    if (room_.chat.covers_pointer(input) || (art_loan_.visible() && input.over(ArtLoan::box)))
        ui.input.pointer.reset();
    if (!connected) ui.input = {};

    if (!is_over(phase)) undecided_at_ = ui.painter.time;
    if (phase == Phase::lobby) {
        run_lobby(match);
    } else {
        match.run(phase == Phase::playing, room_.company, room_.game.preferences.hover_collects);
        draw_connection(ui, {1172, 678, 102, 30}, room_.round_trip());
    }
    if (!connected) return;
    if (phase == Phase::paused) show_pause(room_, match, invitation_);
    if (is_over(phase)) show_outcome(room_, match.sight(), ui.painter.since(undecided_at_));
    if (phase == Phase::playing && room_.watching() &&
        ui.button({10, 10, 112, 50}, "Leave", colours::grey))
        room_.leave();

    ui.input = input;
    const bool in_company = room_.info.spectators > 0 ||
                            std::ranges::count(view.seats, Presence::here, &Seat::presence) > 1;
    run_chat(phase == Phase::lobby, in_company);
    const bool under_a_dialog = phase == Phase::paused || is_over(phase) || room_.aftermath;
    if (!under_a_dialog) room_.company.draw_cursors(view.seats);
    if (room_.watching() || !in_company) return;
    if (const auto cursor = room_.company.own_news(input.pointer, match.held()))
        room_.tell(*cursor);
}

void RoomScreen::run_lobby(MatchView& match) {
    Ui& ui = room_.ui;
    if (!room_.aftermath) {
        lobby_.run(match);
        return;
    }
    const Input input = std::exchange(ui.input, {});
    lobby_.run(match);
    ui.input = input;
    show_aftermath(room_, *room_.aftermath);
}

void RoomScreen::run_chat(bool in_lobby, bool in_company) {
    const Box box = in_lobby ? Box{340, 664, 600, 36} : Box{200, 676, 488, 34};
    std::string_view hint = in_company ? "Enter to chat, right click to ping"
                                       : "Click coins to collect them. Click a card, then a cell.";
    const Ui& ui = room_.ui;
    const Label keys("{} collects. {} and {} choose a card. {} places it.",
                     ui.name_of(Control::collect), ui.name_of(Control::previous_card),
                     ui.name_of(Control::next_card), ui.name_of(Control::confirm));
    if (ui.is_steered()) hint = keys;
    if (in_lobby) hint = "Enter to chat";
    if (room_.watching()) hint = "You are watching";
    if (const auto said = room_.chat.run(box, !room_.watching(), hint))
        room_.tell(Chat{.text = *said});
}

void RoomScreen::draw_debug_figures(const MatchView& match) {
    const Timeline& timeline = match.timeline();
    const std::optional<Cell> cell = match.hovered().cell;
    const Session::Status& status = room_.status;
    const std::array lines{
        cell ? Label("row {}, col {}", cell->row, cell->col) : Label("no cell"),
        Label("tick {}, {} ms behind", timeline.view().tick,
              moment_of(timeline.newest_tick()) - timeline.moment()),
        Label("round trip {} ms", status.round_trip / 1ms),
        Label("{} steps, {} bytes", status.traffic.steps, status.traffic.bytes_received),
        Label("{} mismatches, {} reconnects", status.mismatches, status.traffic.reconnects),
        Label("{} entities", timeline.view().entities.size()),
    };
    Painter& painter = room_.ui.painter;
    if (timeline.view().phase() != Phase::lobby) draw_debug_guides(painter, match.sight());
    if (cell)
        painter.canvas.outline(FieldLayout(timeline.setup().field).cell_box(*cell), 4, 2,
                               colours::white);
    painter.canvas.rounded({1020, 184, 252, 134}, 10, colours::ink.faded(0.85f));
    Vec pen{1032, 181};
    for (const Label& line : lines) {
        pen.y += 20;
        painter.text.draw(line, pen, {.size = 15, .align = Align::left, .outlined = false});
    }
}

}  // namespace lanekeep
