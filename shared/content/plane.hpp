#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace lanekeep {

/// Where a unit is, as far as weapons are concerned.
enum class Plane : std::uint8_t { ground, flying, burrowed, swimming, unseen };
inline constexpr auto plane_names =
    std::to_array<std::string_view>({"ground", "flying", "burrowed", "swimming", "unseen"});

/// A bit for each plane.
using Planes = std::uint8_t;
constexpr Planes every_plane = 0xff;

[[nodiscard]] constexpr Planes only(Plane plane) { return 1U << static_cast<unsigned>(plane); }

/// Nothing stands in the way of a unit that goes over or under.
[[nodiscard]] constexpr bool passes_by(Plane plane) {
    return plane == Plane::flying || plane == Plane::burrowed;
}

}  // namespace lanekeep
