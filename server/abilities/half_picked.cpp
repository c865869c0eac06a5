#include "server/abilities/half_picked.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {

void HalfPicked::run(World& world) {
    world.each_until<HalfPicked>([&](Entity& self, const HalfPicked& picked) {
        if (world.clock_of(self) >= picked.until) self.owner = no_seat;
        return self.owner == no_seat;
    });
}

}  // namespace lanekeep
