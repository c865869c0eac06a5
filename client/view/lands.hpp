#pragma once

#include <array>
#include <string>

#include "client/graphics/colour.hpp"
#include "shared/content/land.hpp"

namespace lanekeep {

/// A land as data/lands.json paints it.
struct LandLook {
    std::string title;
    std::string twist;
    std::string backdrop;  ///< A piece, as are the next two.
    std::string tuft;
    std::string flower;
    std::array<Colour, 4> cells;  ///< Even rows, then odd; in each, even columns, then odd.
    Colour verge;
    std::array<Colour, 3> road;  ///< From its edge to its middle.
};

[[nodiscard]] const LandLook& look_of(Land land);

}  // namespace lanekeep
