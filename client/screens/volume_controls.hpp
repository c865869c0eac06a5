#pragma once

#include "client/screens/game.hpp"

namespace lanekeep {

/// At the castle's foot. A change is kept in the profile.
void run_volume_controls(Game& game);

}  // namespace lanekeep
