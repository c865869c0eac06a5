#pragma once

#include <cstdint>

namespace lanekeep {

/// What this process has used so far.
struct Usage {
    double cpu_seconds = 0;
    std::int64_t peak_memory_bytes = 0;

    [[nodiscard]] static Usage now();
};

}  // namespace lanekeep
