#pragma once

#include "shared/content/fields.hpp"

namespace lanekeep {

struct LanternSpec {
    static constexpr Key key{"lantern", "Lights up fog, and enemies that travel unseen."};

    Distance radius = 240_units;

    void describe(Fields& fields) {
        fields.number({"radius", "How far its light reaches."}, radius, ranges::distance);
    }
};

}  // namespace lanekeep
