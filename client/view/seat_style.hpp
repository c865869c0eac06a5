#pragma once

#include <string_view>

#include "client/graphics/colour.hpp"
#include "shared/protocol/view.hpp"

namespace lanekeep {

/// A seat is always told by shape as well as by colour.
struct SeatStyle {
    Colour colour;
    std::string_view badge;
    std::string_view brackets;
};

[[nodiscard]] constexpr SeatStyle style_of(SeatId seat) {
    if (seat == 0) return {colours::blue, "ui/badge-1", "ui/brackets-1"};
    if (seat == warlord_seat) return {{0x9b5de5}, "ui/badge-3", "ui/brackets-3"};
    return {colours::orange, "ui/badge-2", "ui/brackets-2"};
}

}  // namespace lanekeep
