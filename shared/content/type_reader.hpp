#pragma once

#include <vector>

#include "shared/content/json_fields.hpp"
#include "shared/content/pack_files.hpp"

namespace lanekeep {

/// Lays the types in `file` over `types`: the file's come first, and replace those of the same
/// name. Returns false if the file could not be read at all.
bool overlay_types(std::vector<UnitType>& types, Kind kind, const PackFile& file,
                   const KnownNames& names, Faults& faults);

}  // namespace lanekeep
