#include "server/abilities/melee.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {

void Melee::attach(World& world, Entity& entity, const UnitType& type) {
    if (type.ability<MeleeSpec>() != nullptr) world.put(entity, Melee{.next_blow = world.now()});
}

void Melee::run(World& world) {
    world.each<Melee>([&](Entity& self, Melee& melee) {
        const Moment now = world.clock_of(self);
        if (now < melee.next_blow) return;
        self.set(Status::resting, false);
        Entity* victim = self.is(Status::stunned) || self.passes()
                             ? nullptr
                             : world.nearest_ahead(self, Walker::reach);
        if (victim == nullptr) return;
        const MeleeSpec& spec = *world.type_of(self).ability<MeleeSpec>();
        melee.next_blow = on_schedule(melee.next_blow, now) + spec.interval;
        world.cue(cues::blow, self, 0);
        Marks::strike(world, self, victim, spec.blow);
        self.set(Status::resting, spec.rests);
        if (!spec.spent) return;
        melee.next_blow = std::numeric_limits<Moment>::max();
        world.remove(self, Fate::spent);
    });
}

}  // namespace lanekeep
