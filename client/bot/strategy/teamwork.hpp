#pragma once

// A bot's half of the things that need two.

#include "client/bot/strategy/strategy.hpp"

namespace lanekeep {

/// Picks a royal coin: at once if the partner has, and otherwise to invite them.
[[nodiscard]] std::optional<Command> pick_royal_coin(const Situation& situation,
                                                     bool only_to_answer);

/// Aims an engine that the seat may aim, or loads an empty one.
[[nodiscard]] std::optional<Command> work_artillery(const Situation& situation);

/// A thief who has the partner's card, in a row where the seat has no shooter behind him.
[[nodiscard]] std::optional<Point> unopposed_thief(const Situation& situation);

}  // namespace lanekeep
