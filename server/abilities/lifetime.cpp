#include "server/abilities/lifetime.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {

void Lifetime::run(World& world) {
    constexpr Duration fading = 2_s;
    constexpr Duration grace = 1_s;
    world.each<Lifetime>([&](Entity& self, const Lifetime& lifetime) {
        const Moment left = lifetime.ends - world.now();
        self.set(Status::fading, left <= fading);
        self.set(Status::hidden, left <= 0);
        if (left <= -grace) world.remove(self, Fate::expired);
    });
}

}  // namespace lanekeep
