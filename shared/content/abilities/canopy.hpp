#pragma once

#include "shared/content/fields.hpp"

namespace lanekeep {

struct CanopySpec {
    static constexpr Key key{
        "canopy", "Shelters its neighbours from lobbed shots, snatchers and whatever is thrown."};

    Distance radius = 120_units;

    void describe(Fields& fields) {
        fields.number({"radius", "Centre to centre."}, radius, ranges::distance);
    }
};

}  // namespace lanekeep
