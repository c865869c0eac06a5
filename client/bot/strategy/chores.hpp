#pragma once

#include "client/bot/strategy/survey.hpp"
#include "shared/protocol/commands.hpp"

namespace lanekeep {

/// A use for a card that does no fighting: it clears, lights, shelters or collects.
[[nodiscard]] std::optional<Place> chore_for(const Survey& survey, std::size_t card);

}  // namespace lanekeep
