#pragma once

#include "shared/content/fields.hpp"

namespace lanekeep {

struct ObstacleSpec {
    static constexpr Key key{
        "obstacle", "Lurks in a cell and cannot be hit. Only a clearer can be placed there."};

    std::optional<Duration> lifetime;

    void describe(Fields& fields) {
        fields.number({"seconds", "How long it lasts. Left out: until it is cleared."}, lifetime,
                      ranges::seconds(tick_length));
    }
};

}  // namespace lanekeep
