#include "server/abilities/health.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {

void Health::attach(World& world, Entity& entity, const UnitType& type) {
    if (type.health > 0) world.put(entity, Health{});
}

void Health::bite(World& world, const Entity& victim, const Entity& attacker) {
    if (!attacker.is(Status::stunned))
        drain(world, victim, world.type_of(attacker).attack, attacker.credit);
}

void Health::drain(World& world, const Entity& victim, Hitpoints rate, Credit credit) {
    Health& health = *world.component<Health>(victim);
    health.bites += rate;
    health.biter = credit;
}

void Health::run(World& world) {
    world.each<Health>([&](Entity& self, const Health& health) {
        if (self.vitals.drain == 0) return;
        const Vitals left = self.vitals.at(world.now());
        const Vitals before = self.vitals.at(world.now() - tick_length);
        world.tally_damage(self, health.biter, before.total() - left.total(), left.health == 0);
        if (left.health == 0) world.remove(self, Fate::died);
    });
}

}  // namespace lanekeep
