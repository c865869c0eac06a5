#pragma once

#include "shared/content/fields.hpp"

namespace lanekeep {

struct CollectorSpec {
    static constexpr Key key{
        "collector", "Collects its team's coins once they have landed, all but royal ones."};

    Duration interval = 1_s;

    void describe(Fields& fields) {
        fields.number({"interval", "Time between coins."}, interval, ranges::seconds(tick_length));
    }
};

}  // namespace lanekeep
