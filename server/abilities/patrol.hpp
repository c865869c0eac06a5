#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// Walks to and fro between the ends of its path, and hurts whatever it touches.
struct Patrol {
    static constexpr std::string_view stored_as = "patrol.1";
    static constexpr bool reacts = true;

    static void attach(World& world, Entity& entity, const UnitType& type);
    static void run(World& world);

    void serialize(auto& /*archive*/) {}
};

}  // namespace lanekeep
