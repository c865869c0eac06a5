#include "server/abilities/stun.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {

void Stun::inflict(World& world, Entity& target, const StunSpec& spec) {
    if (!world.random.percent(spec.percent)) return;
    target.set(Status::stunned, true);
    const Stun* earlier = world.component<Stun>(target);
    const Moment until =
        std::max(world.clock_of(target) + spec.duration, earlier != nullptr ? earlier->until : 0);
    world.put(target, Stun{.until = until});
}

void Stun::run(World& world) {
    world.each_until<Stun>([&](Entity& self, const Stun& stun) {
        self.set(Status::stunned, world.clock_of(self) < stun.until);
        return !self.is(Status::stunned);
    });
}

}  // namespace lanekeep
