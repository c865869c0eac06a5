#include "server/abilities/explode.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {

namespace {

bool is_tripped(World& world, const Entity& self, Distance trigger) {
    bool tripped = false;
    world.each_enemy_within(trigger, self.at, self, [&](const Entity&) { tripped = true; });
    return tripped && !self.is(Status::stunned);
}

void blow_up(World& world, Entity& self, const ExplodeSpec& spec) {
    world.cue(spec.cue, self, spec.radius);
    world.remove(self, Fate::spent);
    Entity blast = self;
    blast.hits = every_plane;
    world.each_enemy_within(
        spec.lane ? Motion::farthest : spec.radius, self.at, blast, [&](Entity& enemy) {
            if (!spec.lane || (enemy.is_in_row(self.row()) && enemy.can_be_shot_from(self.at.x)))
                world.damage(enemy, spec.damage, self.credit);
        });
}

}  // namespace

void Explode::attach(World& world, Entity& entity, const UnitType& type) {
    const auto* spec = type.ability<ExplodeSpec>();
    if (spec == nullptr) return;
    entity.set(spec->trigger ? Status::arming : Status::primed, spec->fuse > 0 || !spec->trigger);
    // Even with no fuse it lasts a tick, so that clients see what blew up.
    world.put(entity, Explode{.due = world.now() + std::max(spec->fuse, 1_ms)});
}

void Explode::run(World& world) {
    world.each_until<Explode>([&](Entity& self, const Explode& explode) {
        if (!self.alive || world.clock_of(self) < explode.due) return false;
        self.set(Status::primed, false);
        self.set(Status::arming, false);
        const ExplodeSpec& spec = *world.type_of(self).ability<ExplodeSpec>();
        if (spec.trigger && !is_tripped(world, self, *spec.trigger)) return false;
        blow_up(world, self, spec);
        return true;
    });
}

}  // namespace lanekeep
