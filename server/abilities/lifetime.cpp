#include "server/abilities/lifetime.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {

void Lifetime::run(World& world) {
    constexpr Duration fading = 2_s;
    constexpr Duration grace = 1_s;
    constexpr Duration grace_if_seen = 8_s;
    world.each<Lifetime>([&](Entity& self, const Lifetime& lifetime) {
        const Moment left = lifetime.ends - world.clock_of(self);
        self.set(Status::fading, left <= fading);
        self.set(Status::hidden, left <= 0);
        self.set(Status::lapsed, left <= -grace);
        if (left <= -grace_if_seen) world.remove(self, Fate::expired);
    });
}

}  // namespace lanekeep
