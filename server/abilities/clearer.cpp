#include "server/abilities/clearer.hpp"

#include "server/abilities/world.hpp"
#include "shared/protocol/rules.hpp"

namespace lanekeep {

void Clearer::attach(World& world, Entity& entity, const UnitType& type) {
    if (const auto* spec = type.ability<ClearerSpec>())
        world.put(entity, Clearer{.done = world.now() + spec->work});
}

void Clearer::run(World& world) {
    world.each_until<Clearer>([&](Entity& self, const Clearer& clearer) {
        const Entity* obstacle = obstacle_in(world.setup(), world, cell_at(self.at));
        const bool working = obstacle != nullptr &&
                             (world.clock_of(self) < clearer.done || self.is(Status::stunned));
        self.pose = working ? Pose::attacking : Pose::idle;
        if (working || !self.alive) return false;
        if (obstacle != nullptr) {
            world.cue(cues::cleared, self, 0);
            world.remove(world.entities[obstacle->slot], Fate::died);
        }
        world.remove(self, Fate::spent);
        return true;
    });
}

}  // namespace lanekeep
