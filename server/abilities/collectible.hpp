#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// A coin: worth its `value` to every seat of its team, once.
struct Collectible {
    static constexpr std::string_view stored_as = "collectible.1";
    static constexpr std::size_t most = 2000;  ///< Lying about at once; no more drop beyond it.

    /// Null if there are too many already.
    static Entity* mint(World& world, Gold value, Team team, Point at, EntityId source);
    /// A royal coin pays when the second of two players picks it, and a quarter to one who is
    /// alone.
    static void collect(World& world, Entity& coin, SeatId by);
    void serialize(auto& /*archive*/) {}
};

}  // namespace lanekeep
