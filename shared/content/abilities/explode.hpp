#pragma once

#include "shared/content/fields.hpp"

namespace lanekeep {

struct ExplodeSpec {
    static constexpr Key key{"explode",
                             "Damages every enemy near it, in any plane, once, and is gone."};

    Duration fuse = 1200_ms;
    Distance radius = 160_units;
    Hitpoints damage = 90_hp;
    std::optional<Distance> trigger;
    bool lane = false;
    std::string cue = "explosion";

    void describe(Fields& fields) {
        fields.number({"fuse", "Time from its arrival to the blast."}, fuse, ranges::seconds(0));
        fields.number({"radius", "Centre to centre, across rows."}, radius, ranges::distance);
        fields.number({"damage", "Dealt to each enemy."}, damage, ranges::damage);
        fields.number(
            {"trigger",
             "With this the fuse only arms it, and it then waits for an enemy to come so near."},
            trigger, ranges::distance);
        fields.flag({"lane", "It hits its whole row, in place of a radius."}, lane);
        fields.text({"cue", "The effect that clients show: explosion, snap or wildfire."}, cue,
                    Text::cue);
    }
};

}  // namespace lanekeep
