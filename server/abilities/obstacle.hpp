#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// Held by an obstacle that goes by itself.
struct Obstacle {
    static constexpr std::string_view stored_as = "obstacle.1";

    Moment ends = 0;

    static void attach(World& world, Entity& entity, const UnitType& type);
    static void run(World& world);
    void serialize(auto& archive) { archive(ends); }
};

}  // namespace lanekeep
