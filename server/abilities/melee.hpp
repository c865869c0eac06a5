#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

struct Melee {
    static constexpr std::string_view stored_as = "melee.1";

    Moment next_blow = 0;

    static void attach(World& world, Entity& entity, const UnitType& type);
    static void run(World& world);

    void serialize(auto& archive) { archive(next_blow); }
};

}  // namespace lanekeep
