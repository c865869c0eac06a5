#pragma once

#include <span>

#include "client/bot/strategy/traits.hpp"

namespace lanekeep {

/// Parts of a lane or road, a bit for each sixty-fourth of it, from the castle's end.
using Stretch = std::uint64_t;
constexpr int stretch_parts = 64;

/// A unit as a forecast sees it. `x` is its distance from the castle, along the way.
struct Fighter {
    const Traits* traits = nullptr;
    float x = 0;
    float toughness = 0;
    float arrives_in = 0;  ///< Seconds; more than 0 for one that is only planned.
    Stretch covers = 0;    ///< For one that does not simply shoot along the way.
    float extra_firepower = 0;
    bool in_the_way = false;
    float slowed_for = 0;
    float pace = 1;
    Plane plane = Plane::ground;
    int leaps = 0;
    bool armoured = false;
    bool held_up = false;
};

/// Damage to every goblin on a stretch, once.
struct Blast {
    float in_seconds = 0;
    Stretch covers = 0;
    float damage = 0;
};

/// Of a lane or a road.
struct LaneState {
    static constexpr std::size_t most_fighters = 32;  ///< Of each side; the rest are left out.

    float reach = 0;  ///< Goblins beyond it cannot be hurt yet.
    float goal = 0;   ///< The castle, or a ward who stands before it.
    Stretch lit = 0;
    std::vector<Fighter> defenders;
    std::vector<Fighter> goblins;  ///< Nearest first.
    std::vector<Blast> blasts;

    [[nodiscard]] bool is_on(Stretch stretch, float x) const {
        return x >= 0 && x <= reach &&
               (stretch >>
                    std::min(static_cast<int>(x / reach * stretch_parts), stretch_parts - 1) &
                1) != 0;
    }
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
