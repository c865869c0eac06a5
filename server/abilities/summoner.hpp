#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// Brings others, a limited number of times.
struct Summoner {
    static constexpr std::string_view stored_as = "summoner.1";

    Moment due = 0;
    std::int32_t times_left = 0;

    static void attach(World& world, Entity& entity, const UnitType& type);
    static void run(World& world);
    void serialize(auto& archive) { archive(due, times_left); }
};

}  // namespace lanekeep
