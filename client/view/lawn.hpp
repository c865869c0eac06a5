#pragma once

#include "client/controls/picking.hpp"
#include "client/graphics/painter.hpp"
#include "shared/content/field.hpp"
#include "shared/content/land.hpp"

namespace lanekeep {

/// The backdrop, and on it the cells, terrain and roads of a field of any size.
void draw_lawn(Painter& painter, const Field& field, Land land, AreaId area = 0);

/// Over whatever is in the foggy columns, but for where a lantern shines.
void draw_fog(Painter& painter, const Sight& sight);

/// Places a piece that was drawn for a cell of the usual size.
[[nodiscard]] inline Transform stretched_over(Box cell) {
    return Transform::at(cell.centre()).scaled(cell.w / 108, cell.h / 104);
}

}  // namespace lanekeep
