#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// Gives way to another type, when it falls or its armour does.
struct NextPhase {
    static constexpr std::string_view stored_as = "next_phase.1";

    static void attach(World& world, Entity& entity, const UnitType& type);
    static void run(World& world);
    void serialize(auto& /*archive*/) {}
};

}  // namespace lanekeep
