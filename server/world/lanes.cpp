#include "server/world/lanes.hpp"

#include <algorithm>

namespace lanekeep {

void Lanes::rebuild(std::span<const Entity> entities, const Field& field) {
    for (auto& side : lanes_) {
        for (Lane& lane : side) {
            lane.targets.clear();
            lane.longest_stride = 0;
        }
    }
    for (const Entity& entity : entities) {
        if (!entity.solid || !in_reach(entity, field)) continue;
        const int inwards = -facing(entity.team);
        Lane& lane = lanes_[static_cast<std::size_t>(entity.team)][entity.row()];
        const Target target{entity.at.x * inwards, entity.was_x * inwards, entity.slot};
        lane.targets.push_back(target);
        lane.longest_stride = std::max(lane.longest_stride, target.was_depth - target.depth);
    }
    const auto met_first = [&](const Target& a, const Target& b) {
        if (a.depth != b.depth) return a.depth < b.depth;
        return std::tie(entities[b.slot].layer, a.slot) < std::tie(entities[a.slot].layer, b.slot);
    };
    for (auto& side : lanes_) {
        for (Lane& lane : side) std::ranges::sort(lane.targets, met_first);
    }
}

Entity* Lanes::first_ahead(std::span<Entity> entities, const Entity& seeker, Distance from_x,
                           Distance to_x) const {
    const int ahead = facing(seeker.team);
    return search(entities, seeker, from_x * ahead, to_x * ahead, &Target::was_depth);
}

Entity* Lanes::nearest_ahead(std::span<Entity> entities, const Entity& seeker,
                             Distance range) const {
    const Distance depth = seeker.at.x * facing(seeker.team);
    return search(entities, seeker, depth, depth + range, &Target::depth);
}

Entity* Lanes::search(std::span<Entity> entities, const Entity& seeker, Distance from, Distance to,
                      Distance Target::* since) const {
    const Lane& lane = lanes_[static_cast<std::size_t>(enemy_of(seeker.team))][seeker.row()];
    if (lane.targets.empty() || lane.targets.front().depth > to) return nullptr;
    for (auto target =
             std::ranges::lower_bound(lane.targets, from - lane.longest_stride, {}, &Target::depth);
         target != lane.targets.end() && target->depth <= to; ++target) {
        Entity& entity = entities[target->slot];
        if (entity.alive && (*target).*since >= from) return &entity;
    }
    return nullptr;
}

}  // namespace lanekeep
