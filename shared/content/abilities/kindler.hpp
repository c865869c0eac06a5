#pragma once

#include "shared/content/fields.hpp"

namespace lanekeep {

struct KindlerSpec {
    static constexpr Key key{
        "kindler", "Sets light to its team's shots as they pass through its cell, once each."};

    Factor power = 2000;

    void describe(Fields& fields) {
        fields.number({"power", "Multiplies their damage."}, power, ranges::factor);
    }
};

}  // namespace lanekeep
