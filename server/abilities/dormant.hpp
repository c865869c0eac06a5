#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// Held by whatever is in an area other than the current one. It keeps all of its state.
struct Dormant {
    static constexpr std::string_view stored_as = "dormant.1";
    static constexpr bool sleeps = true;

    AreaId area = 0;
    Tick since = 0;
    Motion motion;

    /// All but the castle and `traveller` fall asleep, and whoever was in `area` wakes.
    static void move_to(World& world, AreaId area, EntityId traveller);

    void serialize(auto& archive) { archive(area, since, motion); }
};

}  // namespace lanekeep
