#pragma once

#include "server/abilities/world.hpp"
#include "shared/protocol/commands.hpp"

namespace lanekeep {

/// What a command does to the world, once it has passed its check. It cannot fail.
void carry_out(World& world, const Level& level, SeatId by, const Command& command);

}  // namespace lanekeep
