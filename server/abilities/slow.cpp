#include "server/abilities/slow.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {

void Slow::inflict(World& world, Entity& target, const SlowSpec& spec) {
    target.pace = spec.factor;
    target.set(Status::slowed, true);
    world.put(target, Slow{.until = world.clock_of(target) + spec.duration});
}

void Slow::run(World& world) {
    world.each_until<Slow>([&](Entity& self, const Slow& slow) {
        if (world.clock_of(self) < slow.until) return false;
        self.pace = thousand;
        self.set(Status::slowed, false);
        return true;
    });
}

}  // namespace lanekeep
