#pragma once

#include "client/bot/strategy/strategy.hpp"

namespace lanekeep {

/// A hand with a card for each job, which leans away from the partner's where there is a choice.
[[nodiscard]] std::vector<TypeId> balanced_hand(const Situation& situation);

}  // namespace lanekeep
