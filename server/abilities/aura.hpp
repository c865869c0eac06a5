#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// Strikes everything in a ring or a strip, whenever anything is there.
struct Aura {
    static constexpr std::string_view stored_as = "aura.1";

    Moment due = 0;

    static void attach(World& world, Entity& entity, const UnitType& type);
    static void run(World& world);
    void serialize(auto& archive) { archive(due); }
};

}  // namespace lanekeep
