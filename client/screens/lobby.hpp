#pragma once

#include "client/screens/invitation.hpp"

namespace lanekeep {

/// Before a match: the seats, the level, and each player's draft.
class Lobby {
public:
    Lobby(RoomState& room, Invitation& invitation)
        : room_(room), ui_(room.ui), invitation_(invitation) {}

    void run(MatchView& match);

private:
    void draw_header();
    void draw_seat(MatchView& match, SeatId seat, Box panel);
    void draw_round(const Sight& sight);
    void draw_sides(const Sight& sight);
    void draw_portrait_window(Box box, SeatId seat, const Seat& sitter);
    void draw_hand(MatchView& match, Box box, SeatId seat);
    void draw_empty_seat(Box panel);
    void draw_ready_button(MatchView& match, Box box, SeatId seat);
    void draw_briefing(const Setup& setup, Box panel);
    void draw_levels(const Setup& setup);
    void draw_goblins(const Setup& setup, Box strip);
    void draw_level(const Catalog& catalog, const Menu::Entry& level, Box box);
    void draw_draft(MatchView& match);
    void toggle_card(MatchView& match, TypeId type);
    void draw_details(const UnitType& type, Box box);

    RoomState& room_;
    Ui& ui_;
    Invitation& invitation_;
    std::string paged_to_level_;
    std::size_t level_page_ = 0;
    std::size_t draft_page_ = 0;
    std::optional<TypeId> detailed_;
};

}  // namespace lanekeep
