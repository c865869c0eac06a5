#include "shared/protocol/targets.hpp"

#include <utility>

namespace lanekeep {

Role role_of(const UnitType& type, Team team) {
    if (type.kind == Kind::projectile) return Role::shot;
    if (type.kind == Kind::coin || type.kind == Kind::castle) return Role::other;
    return team == Team::defenders ? Role::defender : Role::goblin;
}

void Targets::clear() {
    places_.clear();
    sorted_ = false;
    fronts_ = {};
}

void Targets::add(const Seen& body, Moment now, const Field& field) {
    const Point at = body.motion.position_at(now, field);
    if (at.x > field.targets_start_at() || body.is(Status::asleep)) return;
    const int lane = lane_of(body.team, at.y);
    const Distance depth = -at.x * facing(body.team);
    places_.push_back({lane, depth, body.id});
    if (Place& front = fronts_[lane]; front.id == nobody || depth < front.depth)
        front = {lane, depth, body.id};
}

EntityId Targets::search(const Setup& setup, const View& view, const Seen& shot, Place at) {
    const Place earliest{at.lane, at.depth - shot.motion.rate / thousand * tick_length - touch};
    const Planes hits = setup.type_of(shot).planes_hit();
    const auto can_be_hit = [&](const Place& place) {
        const Seen* body = view.find(place.id);
        return body != nullptr && body->vitals.health > 0 && (hits & only(body->plane())) != 0;
    };
    if (const Place& front = fronts_[at.lane]; front >= earliest && can_be_hit(front))
        return front.id;

    if (!std::exchange(sorted_, true)) std::ranges::sort(places_);
    const auto first = std::ranges::lower_bound(places_, earliest);
    const auto last =
        first + std::min<std::ptrdiff_t>(places_.end() - first, 8);  // Bounds the work.
    for (auto place = first;
         place != last && place->lane == at.lane && place->depth <= at.depth + touch; ++place) {
        if (can_be_hit(*place)) return place->id;
    }
    return nobody;
}

}  // namespace lanekeep
