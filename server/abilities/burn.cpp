#include "server/abilities/burn.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {

void Burn::run(World& world) {
    world.each_until<Burn>([&](Entity& self, const Burn& burn) {
        self.set(Status::burning, self.alive && world.clock_of(self) < burn.until);
        if (self.is(Status::burning)) Health::drain(world, self, burn.damage, burn.credit);
        return !self.is(Status::burning);
    });
}

}  // namespace lanekeep
