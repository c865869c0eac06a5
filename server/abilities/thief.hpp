#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// Sneaks along its way, takes a card, and runs back.
struct Thief {
    static constexpr std::string_view stored_as = "thief.1";
    static constexpr bool reacts = true;

    SeatId victim = no_seat;

    static void attach(World& world, Entity& entity, const UnitType& type);
    static void run(World& world);

    void serialize(auto& archive) { archive(victim); }
};

}  // namespace lanekeep
