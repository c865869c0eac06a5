#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

struct Explode {
    static constexpr std::string_view stored_as = "explode.1";

    Moment due = 0;

    static void attach(World& world, Entity& entity, const UnitType& type);
    static void run(World& world);
    void serialize(auto& archive) { archive(due); }
};

}  // namespace lanekeep
