#pragma once

#include <memory>

#include "shared/content/level.hpp"
#include "shared/net/crypto.hpp"
#include "shared/protocol/view.hpp"

namespace lanekeep {

struct MatchPlan {
    std::shared_ptr<const Catalog> catalog;  ///< Already at the difficulty.
    std::shared_ptr<const Level> level;
    SeatId seats = 1;  ///< That defend.
    std::uint64_t seed = 0;
    Difficulty difficulty = Difficulty::normal;
    std::shared_ptr<const Setup> setup;  ///< Of that catalog and level, if there is one to share.

    [[nodiscard]] Digest content() const;
};

}  // namespace lanekeep
