#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// Shelters its neighbours from above.
struct Canopy {
    static constexpr std::string_view stored_as = "canopy.1";

    static void attach(World& world, Entity& entity, const UnitType& type);
    /// Whether a canopy of `team` turns away what comes down at `point`. It shows that it has.
    static bool parries(World& world, Team team, Point point);
    void serialize(auto& /*archive*/) {}
};

}  // namespace lanekeep
