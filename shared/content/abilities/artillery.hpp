#pragma once

#include "shared/content/abilities/shot.hpp"

namespace lanekeep {

struct ArtillerySpec {
    static constexpr Key key{"artillery",
                             "One player loads it, and the other aims it at any cell."};

    Duration reload = 6_s;
    Factor alone = 400;
    ShotSpec shot{{.damage = 30_hp, .force = Force::heavy, .splash = 110_units},
                  500_units,
                  0,
                  "boulder",
                  true};

    void describe(Fields& fields) {
        fields.number({"reload", "Time from a shot until it can be loaded again."}, reload,
                      ranges::seconds(0));
        fields.number({"alone", "Multiplies its damage when a player with no partner does both."},
                      alone, ranges::factor);
        shot.describe(fields);
    }
};

}  // namespace lanekeep
