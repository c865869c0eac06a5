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
    fronts_.fill(nobody_there);
}

void Targets::add(const Seen& body, Moment now, const Field& field) {
    const Point at = body.motion.position_at(now, field);
    if (at.x > field.targets_start_at() || body.is(Status::asleep)) return;
    const Place& place =
        places_.emplace_back(Place{lane_of(body.team, at.y), -at.x * facing(body.team), body.id});
    fronts_[place.lane] = std::min(fronts_[place.lane], place.depth);
}

EntityId Targets::search(const Setup& setup, const View& view, const Seen& shot, Place at) {
    if (!std::exchange(sorted_, true)) std::ranges::sort(places_);
    const Distance stride = shot.motion.rate / thousand * tick_length;
    const Planes hits = setup.type_of(shot).planes_hit();
    for (auto place = std::ranges::lower_bound(places_, Place{at.lane, at.depth - stride - touch});
         place != places_.end() && place->lane == at.lane && place->depth <= at.depth + touch;
         ++place) {
        const Seen* body = view.find(place->id);
        if (body != nullptr && body->vitals.health > 0 && (hits & only(body->plane())) != 0)
            return body->id;
    }
    return nobody;
}

}  // namespace lanekeep
