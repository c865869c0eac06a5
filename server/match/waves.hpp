#pragma once

#include "server/abilities/world.hpp"
#include "server/match/plan.hpp"

namespace lanekeep {

/// Starts each of a level's waves in its turn, and tells what the next one holds.
class Waves {
public:
    void run(World& world, const MatchPlan& plan);
    /// Starts the next wave now, for a bonus, if every person who defends has called it.
    void answer_calls(World& world, const MatchPlan& plan);
    [[nodiscard]] bool finished(const World& world) const {
        return world.standing.course.wave == world.setup().waves && under_way_.empty();
    }

    void serialize(auto& archive) { archive(next_, under_way_); }

private:
    struct Due {
        Moment moment = 0;
        Spawn spawn;

        void serialize(auto& archive) { archive(moment, spawn); }
    };

    void prepare_next(World& world, const MatchPlan& plan, Moment starts);
    void start_next(World& world, const MatchPlan& plan);

    std::vector<Spawn> next_;     ///< Drawn a wave ahead, so that the preview is true.
    std::vector<Due> under_way_;  ///< The latest first.
};

}  // namespace lanekeep
