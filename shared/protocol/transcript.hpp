#pragma once

#include "shared/content/difficulty.hpp"
#include "shared/net/crypto.hpp"
#include "shared/protocol/view.hpp"

namespace lanekeep {

/// All that it takes to simulate a match again. It holds the seed, so it is sent only at the end.
struct Transcript {
    std::uint32_t rules_version = 0;
    Digest content{};  ///< Of the types and the level, as they were played.
    std::string level;
    Difficulty difficulty = Difficulty::normal;
    SeatId seats = 1;  ///< At the start.
    std::uint64_t seed = 0;
    std::optional<Bytes> journal;  ///< Only the server can read it. None if it grew too long.

    void serialize(auto& archive) {
        archive(rules_version, content, level, difficulty, seats, seed, journal);
    }
};

}  // namespace lanekeep
