#include "server/abilities/stun.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {

void Stun::inflict(World& world, Entity& target, const StunSpec& spec) {
    if (!world.random.percent(spec.percent)) return;
    target.set(Status::stunned, true);
    world.put(target, Stun{.until = world.clock_of(target) + spec.duration});
}

void Stun::run(World& world) {
    world.each_until<Stun>([&](Entity& self, const Stun& stun) {
        self.set(Status::stunned, world.clock_of(self) < stun.until);
        return !self.is(Status::stunned);
    });
}

}  // namespace lanekeep
