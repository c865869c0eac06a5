#pragma once

#include "shared/content/json_fields.hpp"
#include "shared/content/level.hpp"

namespace lanekeep {

/// Makes the field's tiles, roads and lanes. False if its maps are too faulty to go on with.
[[nodiscard]] bool lay_out(Level& level, const Subject& subject);

}  // namespace lanekeep
