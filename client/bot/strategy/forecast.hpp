#pragma once

#include <span>

#include "client/bot/strategy/traits.hpp"

namespace lanekeep {

/// A unit as a forecast sees it. `x` is its distance from the castle.
struct Fighter {
    const Traits* traits = nullptr;
    float x = 0;
    float toughness = 0;
    float arrives_in = 0;  ///< Seconds; more than 0 for one that is only planned.
    float slowed_for = 0;
    float pace = 1;
};

/// Damage to every goblin between two distances, once.
struct Blast {
    float in_seconds = 0;
    float from_x = 0;
    float to_x = 0;
    float damage = 0;
};

struct LaneState {
    static constexpr std::size_t most_fighters = 32;  ///< Of each side; the rest are left out.

    float reach = 0;  ///< Goblins beyond it cannot be hurt yet.
    std::vector<Fighter> defenders;
    std::vector<Fighter> goblins;  ///< Nearest first.
    std::vector<Blast> blasts;
};

/// What a bot is thinking of adding to a lane.
struct Addition {
    std::optional<Fighter> defender;
    std::optional<Blast> blast;
};

struct Forecast {
    float loss = 0;  ///< In gold; what is lost later counts for less.
    float first_loss_in = 1e6;
};

/// A rough, quick simulation of what happens in a lane if nobody else comes.
[[nodiscard]] Forecast forecast(const LaneState& lane, const Addition& addition = {});

/// The damage that a lane would deal to `probe`, however tough, before it got through.
[[nodiscard]] float capacity(const LaneState& lane, const Traits& probe,
                             const Addition& addition = {});

}  // namespace lanekeep
