#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// Leaps over whoever is in its way. Any walker holds one while it goes over a ladder.
struct Leaper {
    static constexpr std::string_view stored_as = "leaper.1";
    static constexpr Speed speed = 140_units;

    std::int32_t leaps_left = 0;
    Distance lands_at = 0;  ///< An x, while it is leaping.

    static void attach(World& world, Entity& entity, const UnitType& type);
    /// Starts a leap over `blocker`, if it can.
    static bool vaults(World& world, Entity& self, Entity& blocker);
    static void run(World& world);
    void serialize(auto& archive) { archive(leaps_left, lands_at); }
};

}  // namespace lanekeep
