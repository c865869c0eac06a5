#pragma once

#include "tests/support/scenario.hpp"

namespace lanekeep {

/// Each type is a name and its keys; what is not given is plain. Defenders are free, and there is
/// always a "wall", a "bow" that shoots once, and a goblin "g" that barely moves.
using Cast = std::vector<std::pair<std::string, std::string>>;

/// Five rows of nine, with nothing due to come.
[[nodiscard]] Scenario bout(const Cast& defenders, const Cast& goblins = {},
                            const std::string& level = "");

}  // namespace lanekeep
