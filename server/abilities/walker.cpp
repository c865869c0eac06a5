#include "server/abilities/walker.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {

namespace {

/// An ordinary stride may end a little inside reach; a longer one is cut short here.
constexpr Distance closest_approach = cell_size - 4_units;

Distance overshoot(const Entity& self, const Entity& blocker) {
    const int ahead = facing(self.team);
    const Distance gap = (blocker.at.x - self.at.x) * ahead;
    return std::clamp(closest_approach - gap, 0, (self.at.x - self.was_x) * ahead);
}

Speed walking_speed(const World& world, const Entity& self) {
    if (self.at == self.motion.path.to) return 0;
    return static_cast<Speed>(std::int64_t{world.type_of(self).speed} * self.pace / thousand);
}

}  // namespace

void Walker::attach(World& world, Entity& entity, const UnitType& type) {
    if (type.speed > 0 && !type.flight) world.put(entity, Walker{});
}

void Walker::run(World& world) {
    world.each<Walker>([&](Entity& self, const Walker&) {
        const Entity* blocker =
            world.first_ahead(self, self.was_x, self.at.x + facing(self.team) * reach);
        if (blocker == nullptr && self.at.x < 0) {
            world.remove(self, Fate::breached);
            world.report.note_breach(self.type);
            world.castle().vitals.hit(1_hp, world.tick);
            return;
        }
        const Speed speed = blocker != nullptr ? 0 : walking_speed(world, self);
        self.pose = speed != 0 ? Pose::moving : Pose::idle;
        if (speed == self.motion.rate) return;

        const Distance back = blocker != nullptr ? overshoot(self, *blocker) : 0;
        const Distance walked =
            std::min(self.motion.distance_at(world.now()), self.motion.path.length(world.field()));
        self.motion.continue_from(walked - back, speed, world.tick);
        if (back > 0) world.relocate(self);
    });
}

}  // namespace lanekeep
