#pragma once

#include "shared/content/fields.hpp"

namespace lanekeep {

struct WardSpec {
    static constexpr Key key{"ward",
                             "For defenders. If a goblin's box overlaps its own, the match is "
                             "lost. Nothing else can hurt it."};

    Speed speed = 0;

    void describe(Fields& fields) {
        fields.number(
            {"speed", "How fast it walks to where a player sends it; 0 if it cannot be sent."},
            speed, ranges::speed_or_still);
    }
};

}  // namespace lanekeep
