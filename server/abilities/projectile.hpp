#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// Along a row, it hits the first enemy near its path. Aimed, it flies over everything and lands.
struct Projectile {
    static constexpr std::string_view stored_as = "projectile.1";
    static constexpr std::size_t most = 2500;  ///< In flight at once; shooters wait beyond it.

    Distance launched_from = 0;
    bool first_stride = true;
    bool aimed = false;
    EntityId quarry = nobody;
    Factor power = thousand;

    static EntityId fire_along_row(World& world, const Entity& shooter, const ShotSpec& shot);
    /// At where `target` will be. It hits even if that then changes pace.
    static EntityId fire_at(World& world, const Entity& shooter, const ShotSpec& shot,
                            const Entity& target);
    static EntityId lob(World& world, const Entity& shooter, const ShotSpec& shot, Point landing,
                        const Projectile& state);
    static void run(World& world);

    void serialize(auto& archive) { archive(launched_from, first_stride, aimed, quarry, power); }
};

}  // namespace lanekeep
