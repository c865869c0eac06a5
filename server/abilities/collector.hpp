#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// Picks up its team's coins.
struct Collector {
    static constexpr std::string_view stored_as = "collector.1";

    Moment due = 0;

    static void attach(World& world, Entity& entity, const UnitType& type);
    static void run(World& world);
    void serialize(auto& archive) { archive(due); }
};

}  // namespace lanekeep
