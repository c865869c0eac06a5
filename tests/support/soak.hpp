#pragma once

#include <cstdint>
#include <string>

#include "shared/content/level.hpp"

namespace lanekeep {

struct SoakReport {
    std::string failure;  ///< Empty if all was well.
    Goal goal = Goal::hold;
    int steps_checked = 0;
};

/// Random types, level and commands, through the real server over a lossy link, to the end. It
/// checks the world's invariants and the replicas at each step, and then simulates it all again.
[[nodiscard]] SoakReport soak(std::uint64_t seed);

}  // namespace lanekeep
