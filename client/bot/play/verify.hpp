#pragma once

#include "client/replay/replay.hpp"
#include "shared/content/pack.hpp"

namespace lanekeep {

struct Discrepancy {
    Tick tick = 0;
    std::string what;
};

/// Simulates a replay's commands again, and compares every tick that the replay shows.
/// Throws CannotRerun, with the reason, if it cannot.
[[nodiscard]] std::optional<Discrepancy> verify(const Replay& replay, const Pack& pack);

}  // namespace lanekeep
