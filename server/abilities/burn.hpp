#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// Held by whoever is burning.
struct Burn {
    static constexpr std::string_view stored_as = "burn.1";
    static constexpr bool reacts = true;

    Moment until = 0;
    Hitpoints damage = 0;  ///< A second.
    Credit credit;

    static void run(World& world);
    void serialize(auto& archive) { archive(until, damage, credit); }
};

}  // namespace lanekeep
