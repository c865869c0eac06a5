#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// Held by whoever is stunned. Each system that acts looks for the status.
struct Stun {
    static constexpr std::string_view stored_as = "stun.1";

    Moment until = 0;

    static void inflict(World& world, Entity& target, const StunSpec& spec);
    static void run(World& world);
    void serialize(auto& archive) { archive(until); }
};

}  // namespace lanekeep
