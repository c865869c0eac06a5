#pragma once

#include "shared/content/abilities/kin.hpp"

namespace lanekeep {

struct BurrowSpec {
    static constexpr Key key{
        "burrow",
        "A trap that cannot be hit. Once an enemy comes near, it lets out its brood and is gone."};

    Kin kin{"brood"};
    std::int32_t count = 2;
    Distance radius = 120_units;
    Duration interval = 1500_ms;

    void describe(Fields& fields) {
        kin.describe(fields, "A type of the same kind.");
        fields.number({"count", "How many come out."}, count, ranges::whole(1, 100));
        fields.number({"radius", "How near an enemy trips it, centre to centre."}, radius,
                      ranges::distance);
        fields.number({"interval", "Time to the first, and between them."}, interval,
                      ranges::seconds(tick_length));
    }
};

}  // namespace lanekeep
