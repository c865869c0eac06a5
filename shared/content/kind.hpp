#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace lanekeep {

/// A type's position in the catalog.
using TypeId = std::uint16_t;

/// The first three are written in packs; the rest are derived.
enum class Kind : std::uint8_t { defender, goblin, castle, projectile, coin, count };

[[nodiscard]] constexpr std::string_view name_of(Kind kind) {
    constexpr std::array names{"defender", "goblin", "castle", "projectile", "coin"};
    return names.at(static_cast<std::size_t>(kind));
}

inline constexpr std::array authored_kinds{Kind::defender, Kind::goblin, Kind::castle};

}  // namespace lanekeep
