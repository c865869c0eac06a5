#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// Keeps a walker in its plane, for as long as it can stay there.
struct Travel {
    static constexpr std::string_view stored_as = "travel.1";

    static void attach(World& world, Entity& entity, const UnitType& type);
    static void run(World& world);
    void serialize(auto& /*archive*/) {}
};

}  // namespace lanekeep
