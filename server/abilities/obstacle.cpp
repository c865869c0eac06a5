#include "server/abilities/obstacle.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {

void Obstacle::attach(World& world, Entity& entity, const UnitType& type) {
    const auto* spec = type.ability<ObstacleSpec>();
    if (spec == nullptr || type.kind == Kind::castle) return;
    world.set_solid(entity, false);
    if (const auto& lifetime = spec->lifetime)
        world.put(entity, Obstacle{.ends = world.now() + *lifetime});
}

void Obstacle::run(World& world) {
    world.each<Obstacle>([&](Entity& self, const Obstacle& obstacle) {
        if (world.clock_of(self) >= obstacle.ends) world.remove(self, Fate::expired);
    });
}

}  // namespace lanekeep
