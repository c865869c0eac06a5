#pragma once

#include "server/match/match.hpp"
#include "server/match/snapshot_log.hpp"

namespace lanekeep {

/// The first seconds of random play, as a client would be sent them.
struct SampleMatch {
    explicit SampleMatch(const Pack& pack);

    Match match;
    Keyframe start;
    std::vector<Bytes> steps;
};

/// One for each of the sample packs.
[[nodiscard]] const std::vector<SampleMatch>& sample_matches();

}  // namespace lanekeep
