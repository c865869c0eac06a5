#pragma once

#include "client/bot/strategy/strategy.hpp"

namespace lanekeep {

/// The hand that the level suggests, and a card for each essential job that it leaves undone. It
/// leans away from the partner's where there is a choice.
[[nodiscard]] std::vector<TypeId> balanced_hand(const Situation& situation);

}  // namespace lanekeep
