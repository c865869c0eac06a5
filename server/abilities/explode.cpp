#include "server/abilities/explode.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {

void Explode::attach(World& world, Entity& entity, const UnitType& type) {
    const auto* spec = type.ability<ExplodeSpec>();
    if (spec == nullptr) return;
    entity.set(Status::primed, true);
    // Even with no fuse it lasts a tick, so that clients see what blew up.
    world.put(entity, Explode{.due = world.now() + std::max(spec->fuse, 1_ms)});
}

void Explode::run(World& world) {
    world.each_until<Explode>([&](Entity& self, const Explode& explode) {
        if (!self.alive || world.clock_of(self) < explode.due) return false;
        self.set(Status::primed, false);
        const ExplodeSpec& spec = *world.type_of(self).ability<ExplodeSpec>();
        world.cue(spec.cue, self, spec.radius);
        world.remove(self, Fate::spent);
        world.each_enemy_within(spec.radius, self.at, self, [&](Entity& enemy) {
            world.damage(enemy, spec.damage, self.credit);
        });
        return true;
    });
}

}  // namespace lanekeep
