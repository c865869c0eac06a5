#pragma once

#include <memory>

#include "shared/content/catalog.hpp"

namespace lanekeep {

enum class Difficulty : std::uint8_t { easy, normal, hard, count };

/// The same types, with the goblins' health and armour at 70%, 100% or 150%.
[[nodiscard]] std::shared_ptr<const Catalog> at_difficulty(const Catalog& catalog,
                                                           Difficulty difficulty);

}  // namespace lanekeep
