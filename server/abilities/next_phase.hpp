#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// Gives way to another type, when it falls or its armour does.
struct NextPhase {
    static void attach(World& world, Entity& entity, const UnitType& type);
    static void run(World& world);
    void serialize(auto& /*archive*/) {}
};

}  // namespace lanekeep
