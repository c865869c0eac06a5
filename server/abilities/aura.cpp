#include "server/abilities/aura.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {

void Aura::attach(World& world, Entity& entity, const UnitType& type) {
    if (type.ability<AuraSpec>() != nullptr) world.put(entity, Aura{.due = world.now()});
}

void Aura::run(World& world) {
    world.each<Aura>([&](const Entity& self, Aura& aura) {
        const Moment now = world.clock_of(self);
        if (now < aura.due || self.is(Status::stunned) || !in_reach(self, world.field())) return;
        const AuraSpec& spec = *world.type_of(self).ability<AuraSpec>();
        bool struck = false;
        world.each_enemy_within(spec.range, self.at, self, [&](Entity& enemy) {
            const bool in_strip =
                enemy.is_in_row(self.row()) && (enemy.at.x - self.at.x) * self.ahead() >= 0;
            if ((spec.shape == AuraSpec::Shape::strip && !in_strip) ||
                !enemy.can_be_shot_from(self.at.x))
                return;
            Marks::strike(world, self, &enemy, spec.blow, {.overhead = true});
            struck = true;
        });
        if (!struck) return;
        world.cue(spec.cue, self, spec.range);
        aura.due = on_schedule(aura.due, now) + spec.interval;
    });
}

}  // namespace lanekeep
