#include "server/world/lanes.hpp"

#include <algorithm>
#include <limits>

namespace lanekeep {
namespace {

/// A camp is going nowhere, so it comes after all who are.
Distance way_left(const Entity& entity, Distance depth, const Field& field, Moment now) {
    if (entity.spans_lanes) return std::numeric_limits<Distance>::max();
    const Motion& motion = entity.motion;
    return motion.path.road != 0 ? motion.path.length(field) - motion.distance_at(now) : depth;
}

}  // namespace

void Lanes::rebuild(Team team, std::span<const Entity> entities, const Field& field) {
    const auto side = std::span(lanes_[static_cast<std::size_t>(team)]).first(field.rows);
    for (Lane& lane : side) {
        lane.targets.clear();
        lane.longest_stride = 0;
    }
    const int inwards = -facing(team);
    for (const Entity& entity : entities) {
        if (entity.team != team || !entity.solid || entity.is(Status::asleep) ||
            !in_reach(entity, field))
            continue;
        const Target target{entity.at.x * inwards, entity.was.x * inwards, entity.slot};
        const int first = entity.spans_lanes ? 0 : entity.row();
        for (int row = first; row < (entity.spans_lanes ? field.rows : first + 1); ++row) {
            Lane& lane = side[row];
            lane.targets.push_back(target);
            lane.longest_stride = std::max(lane.longest_stride, target.was_depth - target.depth);
        }
    }
    const auto met_first = [&](const Target& a, const Target& b) {
        if (a.depth != b.depth) return a.depth < b.depth;
        return std::tie(entities[b.slot].layer, a.slot) < std::tie(entities[a.slot].layer, b.slot);
    };
    for (Lane& lane : side) {
        if (!std::ranges::is_sorted(lane.targets, met_first))
            std::ranges::sort(lane.targets, met_first);
    }
}

Entity* Lanes::first_ahead(std::span<Entity> entities, const Entity& seeker, Distance from_x,
                           Distance to_x) const {
    const int ahead = seeker.ahead();
    return search(entities, seeker, from_x * ahead, to_x * ahead, &Target::was_depth);
}

Entity* Lanes::nearest_ahead(std::span<Entity> entities, const Entity& seeker,
                             Distance range) const {
    const Distance depth = seeker.at.x * seeker.ahead();
    return search(entities, seeker, depth, depth + range, &Target::depth);
}

Entity* Lanes::foremost_within(std::span<Entity> entities, const Entity& seeker, Distance radius,
                               const Field& field, Moment now) const {
    const Distance depth = seeker.at.x * facing(seeker.team);
    Entity* foremost = nullptr;
    Distance least = 0;
    const int last_row = std::min((seeker.at.y + radius) / cell_size, field.rows - 1);
    for (int row = std::max((seeker.at.y - radius) / cell_size, 0); row <= last_row; ++row) {
        const Lane& lane = lanes_[static_cast<std::size_t>(enemy_of(seeker.team))][row];
        for (auto target =
                 std::ranges::lower_bound(lane.targets, depth - radius, {}, &Target::depth);
             target != lane.targets.end() && target->depth <= depth + radius; ++target) {
            Entity& entity = entities[target->slot];
            if (!entity.alive || !entity.can_be_hurt_by(seeker) ||
                !within(radius, seeker.at, entity.nearest_to(seeker.at)))
                continue;
            const Distance to_go = way_left(entity, target->depth, field, now);
            if (foremost != nullptr && to_go >= least) continue;
            foremost = &entity;
            least = to_go;
        }
    }
    return foremost;
}

/// Few ever turn, so the index is not made for them.
Entity* Lanes::search_backwards(std::span<Entity> entities, const Lane& lane, const Entity& seeker,
                                Distance from, Distance to, Distance Target::* since) {
    const Target* first = nullptr;
    for (const Target& target : lane.targets) {
        const Entity& entity = entities[target.slot];
        if (-target.depth <= to && -(target.*since) >= from && entity.alive &&
            entity.can_be_hurt_by(seeker) && (first == nullptr || target.depth > first->depth))
            first = &target;
    }
    return first != nullptr ? &entities[first->slot] : nullptr;
}

Entity* Lanes::search(std::span<Entity> entities, const Entity& seeker, Distance from, Distance to,
                      Distance Target::* since) const {
    const Lane& lane = lanes_[static_cast<std::size_t>(enemy_of(seeker.team))][seeker.row()];
    if (seeker.is(Status::turned)) return search_backwards(entities, lane, seeker, from, to, since);
    if (lane.targets.empty() || lane.targets.front().depth > to) return nullptr;
    // Mostly the seeker has passed nobody.
    const Distance nearest = from - lane.longest_stride;
    for (auto target = lane.targets.front().depth >= nearest
                           ? lane.targets.begin()
                           : std::ranges::lower_bound(lane.targets, nearest, {}, &Target::depth);
         target != lane.targets.end() && target->depth <= to; ++target) {
        Entity& entity = entities[target->slot];
        if (entity.alive && (*target).*since >= from && entity.can_be_hurt_by(seeker))
            return &entity;
    }
    return nullptr;
}

}  // namespace lanekeep
