#pragma once

#include "shared/content/abilities/shot.hpp"

namespace lanekeep {

struct ShooterSpec {
    static constexpr Key key{
        "shooter", "Fires while it has a target: along its row, or as a tower in any direction."};

    enum class Aim : std::uint8_t { foremost, farthest, armoured };

    Duration interval = 1400_ms;
    std::int32_t shots = 1;
    std::optional<Distance> range;
    bool all_round = false;
    bool one_at_a_time = false;
    bool halts = false;
    std::int32_t spread = 0;
    bool backwards = false;
    Aim aim = Aim::foremost;
    ShotSpec shot;

    void describe(Fields& fields) {
        fields.number({"interval", "Time from one volley's first arrow to the next's."}, interval,
                      ranges::seconds(tick_length));
        fields.number({"shots", "Arrows in a volley, 0.2 s apart."}, shots, ranges::whole(1, 100));
        fields.number(
            {"range",
             "How near an enemy must be. Left out: any distance, but a camp must be within 320."},
            range, ranges::distance);
        fields.flag(
            {"allRound",
             "Its range is a circle, and it aims at the enemy in it that is nearest to its goal."},
            all_round);
        fields.flag({"halts", "It stops walking while it has a target."}, halts);
        fields.flag({"oneAtATime", "No new arrow while its last one flies."}, one_at_a_time);
        fields.number({"spread", "It also shoots along this many rows on each side."}, spread,
                      ranges::whole(0, 7));
        fields.flag({"backwards", "It also shoots behind it."}, backwards);
        constexpr std::array<std::string_view, 3> aims{"foremost", "farthest", "armoured"};
        fields.choice(
            {"aim", "Whom it picks: the foremost, the farthest, or the nearest that has armour."},
            aim, aims);
        shot.describe(fields);
    }
};

}  // namespace lanekeep
