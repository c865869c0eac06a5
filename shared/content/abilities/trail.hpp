#pragma once

#include "shared/content/abilities/kin.hpp"

namespace lanekeep {

struct TrailSpec {
    static constexpr Key key{"trail",
                             "Leaves an obstacle in each empty cell of grass that it has crossed."};

    Kin kin{"leaves", Kin::Role::obstacle};

    void describe(Fields& fields) {
        kin.describe(fields, "A type of the same kind that is an obstacle.");
    }
};

}  // namespace lanekeep
