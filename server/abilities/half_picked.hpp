#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// Held by a royal coin that one player has picked, for as long as it waits for the other.
struct HalfPicked {
    static constexpr std::string_view stored_as = "half_picked.1";
    static constexpr Duration lasts = 2_s;  ///< A reaction and a bad round trip.

    Moment until = 0;

    static void run(World& world);

    void serialize(auto& archive) { archive(until); }
};

}  // namespace lanekeep
