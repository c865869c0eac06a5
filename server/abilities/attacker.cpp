#include "server/abilities/attacker.hpp"

#include <utility>

#include "server/abilities/world.hpp"

namespace lanekeep {

void Attacker::attach(World& world, Entity& entity, const UnitType& type) {
    if (type.attack > 0 && !type.lurks() && type.ability<SnatcherSpec>() == nullptr)
        world.put(entity, Attacker{});
}

void Attacker::run(World& world) {
    world.each<Attacker>([&](Entity& self, const Attacker&) {
        if (self.motion.moving()) return;
        const bool able = !self.is(Status::stunned) && !self.passes();
        const Entity* victim = able ? world.nearest_ahead(self, Walker::reach) : nullptr;
        self.pose = victim != nullptr ? Pose::attacking : Pose::idle;
        if (victim != nullptr) Health::bite(world, *victim, self);
    });
    world.each<Health>([&](Entity& self, Health& health) {
        const auto drain = static_cast<Hitpoints>(
            std::min<std::int64_t>(std::exchange(health.bites, 0), Vitals::fastest_drain));
        if (drain != self.vitals.drain) self.vitals.set_drain(drain, world.tick);
    });
}

}  // namespace lanekeep
