#pragma once

#include "client/screens/invitation.hpp"

namespace lanekeep {

void show_connecting(RoomState& room, std::string_view title, std::string_view text);

/// What happened, and the way to try again that fits it.
void show_failure(RoomState& room, TextBox& password);

/// Why the match stands still, and the room's menu.
void show_pause(RoomState& room, MatchView& match, Invitation& invitation);

/// Unless the player is alone, it asks first, as the button lies where the player was clicking.
void run_leave_button(RoomState& room, Box box);

}  // namespace lanekeep
