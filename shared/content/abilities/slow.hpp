#pragma once

#include "shared/content/fields.hpp"

namespace lanekeep {

struct SlowSpec {
    static constexpr Key key{"slow", "Slows the target. Another hit renews it and does not stack."};

    Factor factor = 500;
    Duration duration = 10_s;

    void describe(Fields& fields) {
        fields.number({"factor", "Multiplies walking speed."}, factor, {.min = 0, .max = thousand});
        fields.number({"seconds", "How long it lasts."}, duration, ranges::seconds(tick_length));
    }
};

}  // namespace lanekeep
