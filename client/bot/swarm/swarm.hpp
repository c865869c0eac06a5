#pragma once

#include "client/bot/strategy/strategy.hpp"
#include "client/bot/swarm/figures.hpp"
#include "client/player/player.hpp"

namespace lanekeep {

struct SwarmPlan {
    static constexpr int most_matches = 10'000;

    Address server;
    PlayerPlan player;  ///< If it has a seed, each match gets the next.
    const StrategyKind* strategy = strategies.data();
    Weather weather;
    int matches = 1;
    Instant launched;
    Elapsed duration{};
};

/// Two bots play each match, again and again, all on this thread. It ends early if a bot
/// cannot be seated, if every bot has given up, or when `on_progress`, which is called a few times
/// a second, returns false.
[[nodiscard]] SwarmFigures run_swarm(const SwarmPlan& plan,
                                     const std::function<bool(const SwarmFigures&)>& on_progress);

}  // namespace lanekeep
