#pragma once

#include "client/graphics/painter.hpp"
#include "shared/content/field.hpp"

namespace lanekeep {

/// The backdrop, and on it the cells, terrain and roads of a field of any size.
void draw_lawn(Painter& painter, const Field& field, AreaId area = 0);

}  // namespace lanekeep
