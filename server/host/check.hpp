#pragma once

#include "shared/support/files.hpp"

namespace lanekeep {

/// `lanekeep-server check`: prints every fault of a pack, and returns the exit status.
[[nodiscard]] int check_pack(const FilePath& folder);

}  // namespace lanekeep
