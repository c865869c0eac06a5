#pragma once

#include "shared/content/abilities/shot.hpp"

namespace lanekeep {

struct ShooterSpec {
    static constexpr Key key{"shooter", "Fires along its row while an enemy is at or ahead of it."};

    Duration interval = 1400_ms;
    std::int32_t shots = 1;
    std::optional<Distance> range;
    bool one_at_a_time = false;
    ShotSpec shot;

    void describe(Fields& fields) {
        fields.number({"interval", "Time from one volley's first arrow to the next's."}, interval,
                      ranges::seconds(tick_length));
        fields.number({"shots", "Arrows in a volley, 0.2 s apart."}, shots, ranges::whole(1, 100));
        fields.number({"range", "How near an enemy must be. Left out: the whole row."}, range,
                      ranges::distance);
        fields.flag({"oneAtATime", "No new arrow while its last one flies."}, one_at_a_time);
        shot.describe(fields);
    }
};

}  // namespace lanekeep
