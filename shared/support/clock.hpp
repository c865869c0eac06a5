#pragma once

#include <chrono>

namespace lanekeep {

using namespace std::chrono_literals;

/// The rules, the rooms and a player never read it. They are told the time, so tests can fake it.
using Clock = std::chrono::steady_clock;
using Instant = Clock::time_point;
using Elapsed = Clock::duration;

[[nodiscard]] constexpr Elapsed from_seconds(double seconds) {
    return std::chrono::duration_cast<Elapsed>(std::chrono::duration<double>(seconds));
}

[[nodiscard]] constexpr double in_seconds(Elapsed elapsed) {
    return std::chrono::duration<double>(elapsed).count();
}

}  // namespace lanekeep
