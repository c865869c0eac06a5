#pragma once

#include "client/graphics/display.hpp"
#include "client/screens/game.hpp"

namespace lanekeep {

/// Turns SDL's events into input and runs the game, until the window is closed.
void run_frames(const Display& display, Game& game);

}  // namespace lanekeep
