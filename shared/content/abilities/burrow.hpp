#pragma once

#include "shared/content/fields.hpp"

namespace lanekeep {

struct BurrowSpec {
    static constexpr Key key{
        "burrow",
        "A trap that cannot be hit. Once an enemy comes near, it lets out its brood and is gone."};

    std::string brood;
    std::int32_t count = 2;
    Distance radius = 120_units;
    Duration interval = 1500_ms;

    std::optional<TypeId> brood_type;  ///< Filled in by the catalog.

    void describe(Fields& fields) {
        fields.text(
            {"brood", "A type of the same kind that is no burrow itself.", Need::unless_inherited},
            brood, Text::name);
        fields.number({"count", "How many come out."}, count, ranges::whole(1, 100));
        fields.number({"radius", "How near an enemy trips it, centre to centre."}, radius,
                      ranges::distance);
        fields.number({"interval", "Time to the first, and between them."}, interval,
                      ranges::seconds(tick_length));
    }
};

}  // namespace lanekeep
