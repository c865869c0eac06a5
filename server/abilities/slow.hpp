#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// Held by whoever has been slowed.
struct Slow {
    static constexpr std::string_view stored_as = "slow.1";

    Moment until = 0;

    /// Takes the place of any slow that `target` already has.
    static void inflict(World& world, Entity& target, const SlowSpec& spec);
    static void run(World& world);
    void serialize(auto& archive) { archive(until); }
};

}  // namespace lanekeep
