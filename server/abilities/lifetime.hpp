#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// Fades, then goes. It lingers unseen a little longer, for a click that is already on its way.
struct Lifetime {
    static constexpr std::string_view stored_as = "lifetime.1";
    static constexpr Duration on_the_ground = 10_s;

    Moment ends = 0;

    static void run(World& world);
    void serialize(auto& archive) { archive(ends); }
};

}  // namespace lanekeep
