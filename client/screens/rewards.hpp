#pragma once

#include "client/controls/picking.hpp"
#include "client/player/progress.hpp"
#include "shared/protocol/notices.hpp"

namespace lanekeep {

/// What a defender has earned by this point of a match: a win in our own campaign, or waves.
[[nodiscard]] Progress earnings_of(const Pack& pack, const RoomInfo& room, const Sight& sight);

/// What the level has unlocked by now, and then whatever else of its cards the player has won.
[[nodiscard]] std::vector<TypeId> cards_to_draft(const Setup& setup, const Progress& progress);

}  // namespace lanekeep
