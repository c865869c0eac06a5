#pragma once

#include "client/screens/room_state.hpp"

namespace lanekeep {

/// The controls for getting a friend into the room, in the lobby and in the pause menu.
class Invitation {
public:
    explicit Invitation(RoomState& room);

    /// The room's code, and a button that copies the whole invite.
    void draw_code(Box box);
    /// Which address the invite names, and what a friend outside the LAN needs.
    void draw_address(Box box);
    void draw_listing_toggle(Box box);
    void draw_stand_in_button(Box box);

private:
    [[nodiscard]] Invite for_friends() const;

    RoomState& room_;
    std::vector<std::string> own_hosts_;
    std::size_t chosen_host_ = 0;
    double copied_at_ = long_ago;
};

}  // namespace lanekeep
