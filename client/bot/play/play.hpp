#pragma once

#include "client/bot/strategy/strategy.hpp"
#include "client/bot/table/party.hpp"

namespace lanekeep {

struct Outcome {
    Phase phase = Phase::playing;  ///< Still playing, if it was given up as a stalemate.
    Moment time = 0;
    int hearts = 0;
    std::optional<int> waves;  ///< Survived, in an endless level.
    int accepted = 0;
    int refused = 0;
    Chair::Heard heard;
};

/// Sees the state a few times a second of game time, with what has happened since the last.
using Onlooker = std::function<void(const Keyframe&, std::span<const Event>)>;

/// Plays every chair of the party until the match is over, or has long gone nowhere. The second
/// plays as `partner`, if that is given.
[[nodiscard]] Outcome play_to_the_end(Party& party, const StrategyKind& strategy,
                                      const Onlooker& onlooker = {},
                                      const StrategyKind* partner = nullptr);

/// Such as "0:42, 35% of the way, 3 hearts".
[[nodiscard]] std::string progress_line(const Setup& setup, const View& view);

}  // namespace lanekeep
