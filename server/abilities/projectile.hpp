#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// Hits the first enemy near its path, or flies off the field.
struct Projectile {
    static constexpr std::size_t most = 2500;  ///< In flight at once; shooters wait beyond it.

    Distance launched_from = 0;
    bool first_stride = true;

    /// Of the type that `shooter` fires.
    static EntityId fire(World& world, const Entity& shooter);
    static void run(World& world);
    void serialize(auto& archive) { archive(launched_from, first_stride); }
};

}  // namespace lanekeep
