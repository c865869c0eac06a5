#include "server/abilities/next_phase.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {

void NextPhase::attach(World& world, Entity& entity, const UnitType& type) {
    if (type.ability<NextPhaseSpec>() != nullptr) world.put(entity, NextPhase{});
}

void NextPhase::run(World& world) {
    world.each_until<NextPhase>([&](Entity& self, const NextPhase&) {
        const NextPhaseSpec& spec = *world.type_of(self).ability<NextPhaseSpec>();
        const Vitals left = self.vitals.at(world.now());
        const bool due = spec.when == NextPhaseSpec::When::felled ? left.health == 0
                                                                  : self.alive && left.armour == 0;
        if (!due || !spec.kin.type) return false;
        world.cue(cues::roar, self, 0);
        world.remove(self, Fate::spent);
        world.bring_forth(self, *spec.kin.type, self.team, 0, self.row())
            .set(Status::charmed, self.is(Status::charmed));
        return true;
    });
}

}  // namespace lanekeep
