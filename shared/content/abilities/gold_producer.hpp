#pragma once

#include "shared/content/fields.hpp"

namespace lanekeep {

struct GoldProducerSpec {
    static constexpr Key key{"goldProducer", "Drops coins for its team."};

    Duration interval = 9_s;
    Gold amount = 25;

    void describe(Fields& fields) {
        fields.number({"interval", "Time between coins. The first comes after half of it."},
                      interval, ranges::seconds(tick_length));
        fields.number({"amount", "The worth of a coin."}, amount, ranges::gold);
    }
};

}  // namespace lanekeep
