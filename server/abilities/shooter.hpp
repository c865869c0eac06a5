#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

struct Shooter {
    static constexpr std::string_view stored_as = "shooter.1";

    Moment next_volley = 0;
    Moment next_arrow = 0;
    std::int32_t arrows_left = 0;  ///< In this volley.
    EntityId last_arrow = nobody;
    bool halts = false;

    static void attach(World& world, Entity& entity, const UnitType& type);
    static void run(World& world);
    void serialize(auto& archive) {
        archive(next_volley, next_arrow, arrows_left, last_arrow, halts);
    }
};

}  // namespace lanekeep
