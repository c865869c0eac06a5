#pragma once

#include <functional>
#include <string>

#include "client/bot/strategy.hpp"
#include "client/bot/table.hpp"

namespace lanekeep {

/// Plays every seat of the table until the match is over, and returns the outcome as one line of
/// JSON. `on_turn` sees the state a few times a second of game time.
[[nodiscard]] std::string play_to_the_end(Table& table, const Strategy& strategy,
                                          const std::function<void(const Keyframe&)>& on_turn);

/// Such as "0:42, 35% of the goblins have come, 3 hearts".
[[nodiscard]] std::string progress_line(const Setup& setup, const View& view);

}  // namespace lanekeep
