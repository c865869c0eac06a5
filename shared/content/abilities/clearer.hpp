#pragma once

#include "shared/content/fields.hpp"

namespace lanekeep {

struct ClearerSpec {
    static constexpr Key key{
        "clearer", "Can be placed only on an obstacle. It clears that away, and is gone."};

    Duration work = 3_s;

    void describe(Fields& fields) {
        fields.number({"seconds", "How long the work takes."}, work, ranges::seconds(tick_length));
    }
};

}  // namespace lanekeep
