#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// In the air. Once it lands, its time starts to run out.
struct Faller {
    static constexpr std::string_view stored_as = "faller.1";

    Moment lands = 0;

    /// From the top of the field, straight down.
    static void drop(World& world, Entity& entity, Point landing);
    /// Up from beside the feet of whatever stands at `thrower`, and down again.
    static void toss(World& world, Entity& entity, Point thrower);
    /// Already on the ground.
    static void lay(World& world, const Entity& entity);
    static void run(World& world);
    void serialize(auto& archive) { archive(lands); }
};

}  // namespace lanekeep
