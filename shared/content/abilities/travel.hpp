#pragma once

#include "shared/content/fields.hpp"
#include "shared/content/plane.hpp"

namespace lanekeep {

struct TravelSpec {
    static constexpr Key key{
        "travel",
        "Only a type that hits its plane can hurt it. It is flying, over everything, while any "
        "armour that it came with holds; burrowed, under everything, until it comes up at the far "
        "end and turns back; swimming while it moves through water; or unseen while it moves "
        "outside any lantern's light."};

    Plane plane = Plane::flying;

    void describe(Fields& fields) { fields.choice({"by", "Its plane."}, plane, plane_names); }
};

}  // namespace lanekeep
