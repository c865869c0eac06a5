#include "server/abilities/attacker.hpp"

#include <utility>

#include "server/abilities/world.hpp"

namespace lanekeep {

void Attacker::attach(World& world, Entity& entity, const UnitType& type) {
    if (type.attack > 0) world.put(entity, Attacker{});
}

void Attacker::run(World& world) {
    world.each<Attacker>([&](Entity& self, const Attacker&) {
        if (self.motion.moving()) return;
        const Entity* victim = world.nearest_ahead(self, Walker::reach);
        self.pose = victim != nullptr ? Pose::attacking : Pose::idle;
        if (victim == nullptr) return;
        Health& health = *world.component<Health>(*victim);
        health.bites += world.type_of(self).attack;
        health.biter = self.credit;
    });
    world.each<Health>([&](Entity& self, Health& health) {
        const auto drain = static_cast<Hitpoints>(
            std::min<std::int64_t>(std::exchange(health.bites, 0), Vitals::fastest_drain));
        if (drain != self.vitals.drain) self.vitals.set_drain(drain, world.tick);
    });
}

}  // namespace lanekeep
