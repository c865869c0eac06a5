#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// The match is lost if a goblin touches it. It walks where it is sent, through doors and to the
/// goal.
struct Ward {
    static constexpr std::string_view stored_as = "ward.1";

    std::optional<Cell> destination;

    static void attach(World& world, Entity& entity, const UnitType& type);
    static void send(World& world, Entity& ward, Cell destination);
    static void run(World& world);

    void serialize(auto& archive) { archive(destination); }
};

}  // namespace lanekeep
