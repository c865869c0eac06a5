#pragma once

#include "server/abilities/world.hpp"
#include "shared/content/level.hpp"

namespace lanekeep {

/// Brings a level's goblins and sky gold when they are due.
class Spawner {
public:
    explicit Spawner(const Level& level);

    void run(World& world, const Level& level);
    /// Spawns for two do not keep a lone player waiting.
    [[nodiscard]] bool finished(const World& world, const Level& level) const;

    [[nodiscard]] std::size_t still_to_come(const Level& level) const {
        return level.spawns.size() - next_;
    }

    void serialize(auto& archive) { archive(next_, sky_gold_due_); }

private:
    std::size_t next_ = 0;
    std::size_t after_last_plain_ = 0;
    Moment sky_gold_due_;
};

}  // namespace lanekeep
