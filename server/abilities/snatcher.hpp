#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// Flies to an enemy, and after a while carries it off.
struct Snatcher {
    static constexpr std::string_view stored_as = "snatcher.1";

    EntityId victim = nobody;
    std::optional<Moment> lifts_at;  ///< Once it is down.

    static void attach(World& world, Entity& entity, const UnitType& type);
    static void run(World& world);
    void serialize(auto& archive) { archive(victim, lifts_at); }
};

}  // namespace lanekeep
