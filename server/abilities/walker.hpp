#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// Follows its lane or road towards the enemy's side, and stops while an enemy is just ahead.
struct Walker {
    static constexpr std::string_view stored_as = "walker.1";
    static constexpr bool reacts = true;
    /// The furthest that an enemy's centre can be while the point 40 ahead is within its cell.
    static constexpr Distance reach = cell_size - 1;

    static void attach(World& world, Entity& entity, const UnitType& type);
    static void run(World& world);
    void serialize(auto& /*archive*/) {}
};

}  // namespace lanekeep
