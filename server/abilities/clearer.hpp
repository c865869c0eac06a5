#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// Works away at the obstacle in its cell.
struct Clearer {
    static constexpr std::string_view stored_as = "clearer.1";

    Moment done = 0;

    static void attach(World& world, Entity& entity, const UnitType& type);
    static void run(World& world);
    void serialize(auto& archive) { archive(done); }
};

}  // namespace lanekeep
