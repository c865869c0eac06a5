#pragma once

#include "client/screens/room_state.hpp"

namespace lanekeep {

/// Over the frozen field: the banner, what each player did, what broke through, and what next.
/// `age` is the seconds since the match ended.
void show_outcome(RoomState& room, const Sight& sight, float age);

}  // namespace lanekeep
