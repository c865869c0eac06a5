#include "client/screens/room_dialogs.hpp"

#include "shared/protocol/rules.hpp"

namespace lanekeep {
namespace {

constexpr Box left_button{410, 494, 220, 58};
constexpr Box right_button{650, 494, 220, 58};

Label reason_for_pause(const View& view, SeatId own_seat) {
    const auto away = std::ranges::find(view.seats, Presence::away, &Seat::presence);
    if (away != view.seats.end())
        return Label("{} has lost the connection. Play goes on when they are back.", away->name);
    const SeatId pauser = view.standing.paused_by;
    if (pauser == no_seat) return Label("Waiting for the players to come back.");
    return pauser == own_seat ? Label("The goblins can wait.")
                              : Label("{} has paused the match.", view.seats[pauser].name);
}

void offer_the_seat(RoomState& room, Invitation& invitation, Box paper) {
    if (room.info.open) {
        invitation.draw_code({paper.x + 76, paper.y + 44, paper.w - 152, 46});
        invitation.draw_address({paper.x, paper.y + 94, paper.w, 0});
    } else if (room.owns_room() &&
               room.ui.button({490, paper.y + 100, 300, 58}, "Open to a friend", colours::orange)) {
        room.tell(Configure{.open = true});
    }
}

void offer_kicks(RoomState& room, Box box, const std::vector<Seat>& seats) {
    for (SeatId seat = 0; seat < static_cast<SeatId>(seats.size()); ++seat) {
        if (seat == room.status.seat || !seats[seat].is_taken() || seats[seat].stand_in) continue;
        if (room.ui.button(box, Label("Kick {}", seats[seat].name), colours::red))
            room.tell(Kick{seat});
        box.x -= box.w + 8;
    }
    if (room.info.spectators > 0 && room.ui.button(box, "Kick watchers", colours::red))
        room.tell(Kick{no_seat});
}

/// Whether it was clicked. Where it `asks`, that takes a second click.
bool sure_button(Ui& ui, Box box, std::string_view label, Colour colour, bool asks,
                 double& asked_at) {
    const bool asking = ui.painter.since(asked_at) < 4;
    if (!ui.button(box, asking ? "Sure?" : label, asking ? colours::red : colour)) return false;
    if (asking || !asks) return true;
    asked_at = ui.painter.time;
    ui.ignore_stray_clicks();
    return false;
}

}  // namespace

void run_leave_button(RoomState& room, Box box) {
    const bool in_company = room.match && !room.watching() && !room.is_private();
    const double asked_before = room.asked_to_leave_at;
    if (sure_button(room.ui, box, "Leave", colours::grey, in_company, room.asked_to_leave_at))
        room.leave();
    if (room.asked_to_leave_at > asked_before && room.hosting())
        room.chat.add(no_seat, "", "Leaving stops the match for your friend too.");
}

void show_connecting(RoomState& room, std::string_view title, std::string_view text) {
    Ui& ui = room.ui;
    const Box paper = ui.dialog(title);
    draw_puppet(ui.painter.canvas, {.sprite = &ui.painter.art.piece("knight"), .feet = {640, 400}},
                {.strides = ui.painter.time * 1.6});
    ui.prose(paper, 440, text);
    run_leave_button(room, left_button.moved({120, 0}));
}

void show_failure(RoomState& room, TextBox& password) {
    Ui& ui = room.ui;
    const Goodbye why = room.status.goodbye;
    const Box paper = ui.dialog(room.match ? "Disconnected" : "Could not join");
    ui.prose(paper, paper.y + 60, explanation_of(why));
    if (!room.match && why != Goodbye::wrong_password && why != Goodbye::key_changed) {
        const Invite& tried = room.session().plan().online.invite;
        ui.prose(paper, 440, Label("{}  {}", tried.server(), tried.room), colours::ink);
    }
    if (ui.button(left_button, "Back", colours::grey) || ui.input.hit(SDLK_ESCAPE)) room.leave();
    if (why == Goodbye::wrong_password)
        ui.text_box({440, 390, 400, 48}, password, true, "Password");

    SessionPlan plan = room.session().plan();
    Join& join = plan.online.player.join;
    if (room.match && !room.hosting()) plan.online.invite = room.invite;
    join.returning = false;
    if (why == Goodbye::wrong_password) join.password = password.text;
    if (why == Goodbye::key_changed) {
        // Only ever by a click, never by a stray Enter.
        ui.prose(paper, 440,
                 Label("Its key now begins {}", to_hex(ByteSpan(room.status.server_key).first(8))),
                 colours::ink);
        if (!ui.button(right_button, "Trust new key", colours::red)) return;
        plan.online.invite.key = room.status.server_key;
    } else if (why == Goodbye::room_full && join.role != Join::Role::spectator) {
        if (!ui.button(right_button, "Watch", colours::blue)) return;
        join.role = Join::Role::spectator;
    } else if (!ui.button(right_button, "Try again", colours::green) && !ui.input.entered()) {
        return;
    }
    ui.ignore_stray_clicks();
    room.game.enter_room(std::move(plan));
}

void show_pause(RoomState& room, MatchView& match, Invitation& invitation) {
    Ui& ui = room.ui;
    const View& view = match.sight().view;
    const Box paper = ui.dialog("Paused");
    const Presence partner = room.watching() || room.status.seat == warlord_seat
                                 ? Presence::here
                                 : presence_of_partner(view.seats, room.status.seat);
    const bool stood_in = room.status.seat < max_partners && partner == Presence::here &&
                          view.seats[partner_of(room.status.seat)].stand_in;
    const bool seat_to_offer = partner == Presence::empty || stood_in;
    ui.prose(paper, paper.y + (seat_to_offer ? 16 : 100), reason_for_pause(view, room.status.seat));
    run_leave_button(room, {356, 494, 140, 58});
    const bool can_restart = room.is_private() && room.game.pack->find_level(room.info.level);
    if (can_restart && sure_button(ui, {468, 600, 166, 50}, "Restart", colours::wood, true,
                                   room.asked_to_restart_at))
        room.restart();
    if (ui.button({can_restart ? 646.0f : 557, 600, 166, 50}, "Settings", colours::wood))
        room.game.show_settings();
    if (room.watching()) return;

    if (seat_to_offer) offer_the_seat(room, invitation, paper);
    if (room.info.open) invitation.draw_listing_toggle({paper.x, paper.y + 194, 220, 28});
    if (room.owns_room())
        offer_kicks(room, {paper.right() - 150, paper.y + 190, 150, 36}, view.seats);
    if (partner != Presence::here || stood_in) invitation.draw_stand_in_button({508, 494, 204, 58});
    const bool waiting = std::ranges::count(view.seats, Presence::away, &Seat::presence) != 0;
    const bool by_key = !waiting && (ui.input.did(Control::pause) || ui.input.hit(SDLK_ESCAPE));
    if (ui.button({724, 494, 200, 58}, waiting ? "Go on alone" : "Resume", colours::green) ||
        by_key)
        match.issue(Resume{});
}

}  // namespace lanekeep
