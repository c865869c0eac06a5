#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// Held from a shot until it can be loaded again.
struct Artillery {
    static constexpr std::string_view stored_as = "artillery.1";

    Moment ready_at = 0;

    static void charge(Entity& engine, SeatId by);
    static void fire(World& world, Entity& engine, SeatId by, Cell target);
    static void run(World& world);

    void serialize(auto& archive) { archive(ready_at); }
};

}  // namespace lanekeep
