#pragma once

#include "client/graphics/painter.hpp"

namespace lanekeep {

struct CardState {
    float recharge_left = 0;  ///< The share still to go.
    bool unaffordable = false;
    bool stolen = false;
};

/// A portrait on its backing colour, filling `box`.
void draw_portrait(Painter& painter, const UnitType& type, Box box, const CardState& state = {});

/// A portrait above a cost.
void draw_card(Painter& painter, const UnitType& type, Box box, const CardState& state = {});

/// Three sockets, so many of them filled.
void draw_stars(Painter& painter, Vec centre, int stars, float scale);
/// A coin and a number, centred together.
void draw_price(Painter& painter, Vec centre, Gold gold, TextStyle style);

}  // namespace lanekeep
