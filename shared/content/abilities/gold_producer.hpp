#pragma once

#include "shared/content/fields.hpp"

namespace lanekeep {

struct GoldProducerSpec {
    static constexpr Key key{"goldProducer", "Drops coins for its team."};

    Duration interval = 9_s;
    Gold amount = 25;
    Duration youth = 0;
    Gold young_amount = 10;

    void describe(Fields& fields) {
        fields.number({"interval", "Time between coins. The first comes after half of it."},
                      interval, ranges::seconds(tick_length));
        fields.number({"amount", "The worth of a coin."}, amount, ranges::gold);
        fields.number({"maturesAfter", "Time for which it is still growing."}, youth,
                      ranges::seconds(0));
        fields.number({"youngAmount", "The worth of a coin until then."}, young_amount,
                      ranges::gold);
    }
};

}  // namespace lanekeep
