#pragma once

#include <memory>

#include "shared/content/catalog.hpp"

namespace lanekeep {

enum class Difficulty : std::uint8_t { easy, normal, hard, count };

inline constexpr std::array<std::string_view, 3> difficulty_names{"easy", "normal", "hard"};

[[nodiscard]] constexpr std::string_view name_of(Difficulty difficulty) {
    return difficulty_names.at(static_cast<std::size_t>(difficulty));
}

/// The same types, with the health and armour of goblins and camps at 70%, 100% or 150%.
[[nodiscard]] std::shared_ptr<const Catalog> at_difficulty(const Catalog& catalog,
                                                           Difficulty difficulty);

}  // namespace lanekeep
