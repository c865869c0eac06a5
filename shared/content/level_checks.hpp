#pragma once

#include "shared/content/json_fields.hpp"
#include "shared/content/level.hpp"

namespace lanekeep {

/// Lays out the field of a level whose every key is right by itself, and reports what does not fit
/// together.
void lay_out_and_check(Level& level, const Catalog& catalog, const Subject& subject);

}  // namespace lanekeep
