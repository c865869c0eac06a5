#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// Shows up enemies that travel unseen.
struct Lantern {
    static constexpr std::string_view stored_as = "lantern.1";

    static void attach(World& world, Entity& entity, const UnitType& type);
    [[nodiscard]] static bool reveals(World& world, const Entity& enemy);
    void serialize(auto& /*archive*/) {}
};

}  // namespace lanekeep
