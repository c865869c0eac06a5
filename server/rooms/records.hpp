#pragma once

#include "server/rooms/room.hpp"

namespace lanekeep {

/// The best ten of each endless level and difficulty, best first. True if they have changed.
bool note_record(Records& records, const Room& room);

}  // namespace lanekeep
