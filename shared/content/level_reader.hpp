#pragma once

#include "shared/content/json_fields.hpp"
#include "shared/content/level.hpp"
#include "shared/content/pack_files.hpp"

namespace lanekeep {

/// Reports whatever is wrong in the file, and whatever would keep the level from working.
[[nodiscard]] Level read_level(const std::string& id, const PackFile& file, const KnownNames& names,
                               Faults& faults);

}  // namespace lanekeep
