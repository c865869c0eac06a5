#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// Can be worn down. The numbers, armour included, are the entity's vitals, since clients see them.
struct Health {
    static constexpr std::string_view stored_as = "health.1";

    std::int64_t bites = 0;  ///< Summed by the attackers, and 0 again when they are done.
    Credit biter;            ///< Whose tally the drain goes to.

    static void attach(World& world, Entity& entity, const UnitType& type);
    /// For this tick, `victim` drains by the attack of `attacker` as well.
    static void bite(World& world, const Entity& victim, const Entity& attacker);
    static void drain(World& world, const Entity& victim, Hitpoints rate, Credit credit);
    static void run(World& world);
    void serialize(auto& archive) { archive(biter); }
};

}  // namespace lanekeep
