#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// Replaces its base as it arrives, and has no state after that.
struct Upgrade {
    static constexpr std::string_view stored_as = "upgrade.1";

    static void attach(World& world, Entity& entity, const UnitType& type);
    void serialize(auto& /*archive*/) {}
};

}  // namespace lanekeep
