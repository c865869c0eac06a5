#pragma once

#include <array>
#include <span>
#include <vector>

#include "server/world/entity.hpp"

namespace lanekeep {

/// Who can be met in each row, nearest first as their enemies see them. Derived from the entities.
class Lanes {
public:
    void rebuild(Team team, std::span<const Entity> entities, const Field& field);

    /// The first enemy of `seeker` in its row that was not behind `from_x` when this tick's
    /// movement began and is now no further than `to_x`. Asking both keeps anything, however fast,
    /// from passing through anything else.
    [[nodiscard]] Entity* first_ahead(std::span<Entity> entities, const Entity& seeker,
                                      Distance from_x, Distance to_x) const;

    /// The first enemy that is now at or ahead of `seeker`, and no further than `range`.
    [[nodiscard]] Entity* nearest_ahead(std::span<Entity> entities, const Entity& seeker,
                                        Distance range) const;

    /// Of the enemies within `radius` of `seeker`, the one with the least of its lane or road left.
    [[nodiscard]] Entity* foremost_within(std::span<Entity> entities, const Entity& seeker,
                                          Distance radius, const Field& field, Moment now) const;

private:
    /// Depth is x as the enemy walks: it grows away from them.
    struct Target {
        Distance depth;
        Distance was_depth;
        Slot slot;
    };

    struct Lane {
        std::vector<Target> targets;
        Distance longest_stride = 0;
    };

    /// `since` says which of a target's depths must be at least `from`.
    [[nodiscard]] Entity* search(std::span<Entity> entities, const Entity& seeker, Distance from,
                                 Distance to, Distance Target::* since) const;

    [[nodiscard]] static Entity* search_backwards(std::span<Entity> entities, const Lane& lane,
                                                  const Entity& seeker, Distance from, Distance to,
                                                  Distance Target::* since);

    std::array<std::array<Lane, max_rows>, static_cast<std::size_t>(Team::count)> lanes_;
};

/// A goblin that has yet to come this near can be neither aimed at nor hit.
[[nodiscard]] inline bool in_reach(const Entity& entity, const Field& field) {
    return entity.at.x <= field.targets_start_at();
}

}  // namespace lanekeep
