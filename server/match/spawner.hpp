#pragma once

#include "server/abilities/world.hpp"
#include "server/match/plan.hpp"

namespace lanekeep {

/// Sends in the goblin, if it comes for these players.
void bring(World& world, const Spawn& spawn, Difficulty difficulty);

/// Brings a level's timed goblins and its coins when they are due.
class Spawner {
public:
    explicit Spawner(const MatchPlan& plan);

    void run(World& world, const MatchPlan& plan);
    /// Spawns that would not come keep nobody waiting.
    [[nodiscard]] bool finished(const World& world) const {
        return next_ >= ends_.at(world.two_are_playing() ? 1 : 0);
    }
    [[nodiscard]] std::size_t past() const { return next_; }

    void serialize(auto& archive) { archive(next_, sky_gold_due_, royal_coin_due_); }

private:
    std::size_t next_ = 0;
    std::array<std::size_t, 2> ends_{};  ///< After the last spawn for one player, and for two.
    Moment sky_gold_due_;
    Moment royal_coin_due_;
};

}  // namespace lanekeep
