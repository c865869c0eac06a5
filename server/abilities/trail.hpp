#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// Leaves obstacles behind it.
struct Trail {
    static constexpr std::string_view stored_as = "trail.1";

    static void attach(World& world, Entity& entity, const UnitType& type);
    static void run(World& world);
    void serialize(auto& /*archive*/) {}
};

}  // namespace lanekeep
