#include "server/abilities/artillery.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {

void Artillery::charge(Entity& engine, SeatId by) {
    engine.set(Status::loaded, true);
    engine.value = by;
}

void Artillery::fire(World& world, Entity& engine, SeatId by, Cell target) {
    const ArtillerySpec& spec = *world.type_of(engine).ability<ArtillerySpec>();
    const Factor power = engine.value == by ? spec.alone : thousand;
    engine.set(Status::loaded, false);
    engine.set(Status::reloading, true);
    engine.value = 0;
    world.put(engine, Artillery{.ready_at = world.clock_of(engine) + spec.reload});
    if (world.count<Projectile>() >= Projectile::most) return;

    // The shot is the aimer's, so it pays off what the loader has set up.
    Entity gunner = engine;
    gunner.credit = world.credit_for(by, engine.type);
    Projectile::lob(world, gunner, spec.shot, centre_of(target), {.aimed = true, .power = power});
}

void Artillery::run(World& world) {
    world.each_until<Artillery>([&](Entity& self, const Artillery& artillery) {
        self.set(Status::reloading, world.clock_of(self) < artillery.ready_at);
        return !self.is(Status::reloading);
    });
}

}  // namespace lanekeep
