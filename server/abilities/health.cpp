#include "server/abilities/health.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {

void Health::attach(World& world, Entity& entity, const UnitType& type) {
    if (type.health > 0) world.put(entity, Health{});
}

void Health::run(World& world) {
    world.each<Health>([&](Entity& self, const Health&) {
        if (self.vitals.drain != 0 && self.vitals.at(world.now()).health == 0) {
            world.remove(self, Fate::died);
        }
    });
}

}  // namespace lanekeep
