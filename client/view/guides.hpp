#pragma once

// Lines and areas on the ground, which explain rather than show.

#include "client/controls/picking.hpp"
#include "client/graphics/painter.hpp"

namespace lanekeep {

/// Where a unit of that type at `at` could hit, if that is not simply its whole row.
void draw_reach(Painter& painter, const Field& field, AreaId area, const UnitType& type, Point at,
                Colour colour);
void draw_circle(Painter& painter, const Field& field, Point centre, Distance radius,
                 Colour colour);
/// Every path, range and box.
void draw_debug_guides(Painter& painter, const Sight& sight);

}  // namespace lanekeep
