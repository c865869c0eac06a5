#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// Stands on a platform in the water, and sinks with it.
struct Afloat {
    static constexpr std::string_view stored_as = "afloat.1";
    static constexpr bool reacts = true;

    EntityId platform = nobody;

    static void attach(World& world, Entity& entity, const UnitType& type);
    static void run(World& world);
    void serialize(auto& archive) { archive(platform); }
};

}  // namespace lanekeep
