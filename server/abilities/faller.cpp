#include "server/abilities/faller.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {

namespace {

void launch(World& world, Entity& entity, Motion motion, Duration flight) {
    motion.since = world.tick;
    entity.motion = motion;
    entity.pose = Pose::moving;
    world.put(entity, Faller{.lands = world.now() + flight});
}

}  // namespace

// A path stops at its ends, so neither flight needs a new motion when it lands.

void Faller::drop(World& world, Entity& entity, Point landing) {
    constexpr Speed speed = 80_units;
    launch(world, entity, {.path = {{landing.x, 0}, landing}, .rate = speed},
           static_cast<Duration>(std::int64_t{landing.y} * thousand / speed));
}

void Faller::toss(World& world, Entity& entity, Point thrower) {
    constexpr Speed speed = 400_units;
    constexpr Speed gravity = 1600_units;
    const Point feet{thrower.x + 24_units, thrower.y + 18_units};
    launch(world, entity,
           {.path = {feet, {feet.x, feet.y - cell_size}}, .rate = speed, .acceleration = -gravity},
           2 * speed / (gravity / thousand));
}

void Faller::lay(World& world, const Entity& entity) {
    world.put(entity, Faller{.lands = world.now()});
}

void Faller::run(World& world) {
    world.each_until<Faller>([&](Entity& self, const Faller& faller) {
        if (world.clock_of(self) < faller.lands) return false;
        self.pose = Pose::idle;
        world.put(self, Lifetime{.ends = faller.lands + Lifetime::on_the_ground});
        return true;
    });
}

}  // namespace lanekeep
