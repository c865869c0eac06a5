#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// Damages the enemy in its way, continuously.
struct Attacker {
    static constexpr std::string_view stored_as = "attacker.1";
    static constexpr bool reacts = true;

    static constexpr bool runs_for_all =
        true;  ///< It also ends the drain of those no longer bitten.

    static void attach(World& world, Entity& entity, const UnitType& type);
    static void run(World& world);
    void serialize(auto& /*archive*/) {}
};

}  // namespace lanekeep
