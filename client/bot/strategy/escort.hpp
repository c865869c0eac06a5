#pragma once

#include "client/bot/strategy/strategy.hpp"

namespace lanekeep {

/// Where to send the ward next, once she has stopped: one cell along the quickest way to the goal
/// that no patrol will cross. Nothing, if she is to wait.
[[nodiscard]] std::optional<Command> steer_ward(const Situation& situation);

}  // namespace lanekeep
