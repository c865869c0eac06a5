#include "server/abilities/thief.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {
namespace {

/// Returns whose card it took, if there was one to take.
SeatId steal(World& world, const Entity& self) {
    std::vector<std::pair<SeatId, Card*>> within_reach;
    for (std::size_t seat = 0; seat < world.seats.size(); ++seat) {
        Seat& holder = world.seats[seat];
        const bool plays = holder.presence == Presence::here || seat == warlord_seat;
        for (Card& card : holder.cards) {
            if (plays && holder.team != self.team && card.stolen_by == nobody)
                within_reach.emplace_back(seat, &card);
        }
    }
    if (within_reach.empty()) return no_seat;
    const auto [seat, card] =
        within_reach[world.random.below(static_cast<int>(within_reach.size()))];
    card->stolen_by = self.id;
    return seat;
}

void give_back(World& world, const Entity& self, Duration after) {
    for (Seat& seat : world.seats) {
        for (Card& card : seat.cards) {
            if (card.stolen_by != self.id) continue;
            card.stolen_by = nobody;
            card.ready_at = std::max(card.ready_at, world.tick + tick_of(after));
        }
    }
}

}  // namespace

void Thief::attach(World& world, Entity& entity, const UnitType& type) {
    if (type.ability<ThiefSpec>() == nullptr || type.speed == 0 || type.lurks()) return;
    entity.set(Status::sneaking, true);
    world.set_solid(entity, false);
    world.put(entity, Thief{});
}

void Thief::run(World& world) {
    world.each_until<Thief>([&](Entity& self, Thief& thief) {
        const ThiefSpec& spec = *world.type_of(self).ability<ThiefSpec>();
        const Distance length = self.motion.path.length(world.field());
        const Distance walked = std::min(self.motion.distance_at(world.now()), length);
        if (!self.alive || (self.is(Status::fleeing) && walked == 0)) {
            give_back(world, self, self.alive ? spec.loss : 0);
            world.remove(self, Fate::spent);
            return true;
        }
        // However short its way, it leaves half of it for the chase.
        if (self.is(Status::sneaking) && walked >= length / 2 &&
            self.motion.path.length_to_castle(world.field()) - walked <= spec.reach) {
            self.set(Status::sneaking, false);
            self.set(Status::fleeing, true);
            world.set_solid(self, true);
            thief.victim = steal(world, self);
        }
        if (!self.is(Status::fleeing)) return false;
        self.prey_of = world.two_are_playing() ? partner_of(thief.victim) : no_seat;
        const auto rate =
            static_cast<Speed>(-std::int64_t{world.speed_of(self)} * spec.escape / thousand);
        if (rate != self.motion.rate) self.motion.continue_from(walked, rate, world.tick);
        return false;
    });
}

}  // namespace lanekeep
