#pragma once

#include "client/screens/room_state.hpp"

namespace lanekeep {

/// Over the frozen field: the banner, what each player did, what broke through, and what next.
/// `age` is the seconds since the match ended.
void show_outcome(RoomState& room, const Sight& sight, float age);

/// The same over the lobby, until the player has seen enough.
void show_aftermath(RoomState& room, RoomState::Aftermath& last);

/// How a match ended, for that seat, in a few words.
[[nodiscard]] std::string_view headline_of(const Sight& sight);

}  // namespace lanekeep
