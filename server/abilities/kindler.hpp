#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// Sets light to the shots that pass it.
struct Kindler {
    static constexpr std::string_view stored_as = "kindler.1";

    static void attach(World& world, Entity& entity, const UnitType& type);
    static void run(World& world);
    void serialize(auto& /*archive*/) {}
};

}  // namespace lanekeep
