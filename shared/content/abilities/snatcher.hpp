#pragma once

#include "shared/content/fields.hpp"

namespace lanekeep {

struct SnatcherSpec {
    static constexpr Key key{
        "snatcher", "Flies to an enemy at random, comes down within reach, and carries it off."};

    Duration grab = 4_s;

    void describe(Fields& fields) {
        fields.number({"seconds", "How long it is down for."}, grab, ranges::seconds(tick_length));
    }
};

}  // namespace lanekeep
