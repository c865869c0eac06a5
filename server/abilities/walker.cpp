#include "server/abilities/walker.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {

namespace {

/// An ordinary stride may end a little inside reach; a longer one is cut short here.
constexpr Distance closest_approach = cell_size - 4_units;

Distance overshoot(const Entity& self, const Entity& blocker) {
    const int ahead = self.ahead();
    const Distance gap = (blocker.at.x - self.at.x) * ahead;
    return std::clamp(closest_approach - gap, 0, (self.at.x - self.was.x) * ahead);
}

Speed walking_speed(const World& world, const Entity& self) {
    if (self.motion.path.road == 0 && self.at == self.motion.path.to) return 0;
    if (self.is(Status::leaping)) return Leaper::speed;
    if (self.halted) return 0;
    return world.speed_of(self);
}

/// A goblin is done at the castle. One that a wall stops gives up, so that no level waits for it,
/// and a charmed one goes home.
bool leave_at_the_end(World& world, Entity& self) {
    const Path& path = self.motion.path;
    const bool arrived = path.road != 0
                             ? self.motion.distance_at(world.now()) >= path.length(world.field())
                             : self.at.x < 0;
    if (arrived) {
        world.remove(self, Fate::breached);
        world.report.note_breach(self.type);
        Vitals& castle = world.castle().vitals;
        castle.hit(castle.armour > 0 ? std::min(castle.armour, 1_hp) : 1_hp, world.tick);
        if (world.type_of(self).boss) castle.pierce(castle.health, world.tick);
    } else if (path.road == 0 && self.at == path.to &&
               (self.team == Team::goblins || world.type_of(self).kind == Kind::goblin)) {
        world.remove(self, Fate::spent);
    }
    return !self.alive;
}

void change_speed(World& world, Entity& self, Speed speed, Distance back) {
    Motion& motion = self.motion;
    const Speed present = motion.rate_at(world.now());
    const Speed acceleration = world.type_of(self).acceleration;
    // The last tick of the run-up is skipped, so that it never goes too fast.
    const bool gathering =
        present + acceleration * tick_length / thousand < speed && acceleration > 0;
    if (gathering ? motion.acceleration != 0 : speed == motion.rate && motion.acceleration == 0)
        return;
    const Distance walked =
        std::min(motion.distance_at(world.now()), motion.path.length(world.field()));
    motion.continue_from(walked - back, gathering ? present : speed, world.tick);
    if (gathering) {
        motion.acceleration = acceleration;
        motion.since = world.tick;
    }
    if (back > 0) world.relocate(self);
}

}  // namespace

void Walker::attach(World& world, Entity& entity, const UnitType& type) {
    if (!type.walks()) return;
    world.put(entity, Walker{});
    if (type.acceleration > 0) entity.motion.continue_from(entity.motion.distance, 0, world.tick);
    Path& path = entity.motion.path;
    const int ahead = facing(entity.team);
    if (const auto wall = path.road == 0 ? world.field().wall_ahead(world.area(), path.from, ahead)
                                         : std::nullopt) {
        path.to.x =
            path.from.x + ahead * std::max((*wall - path.from.x) * ahead - cell_size / 2, 0);
    }
}

void Walker::run(World& world) {
    world.each<Walker>([&](Entity& self, const Walker&) {
        // Nothing can be placed on a road, so nothing stops those who take one.
        Entity* blocker =
            self.motion.path.road != 0 || self.passes()
                ? nullptr
                : world.first_ahead(self, self.was.x, self.at.x + self.ahead() * reach);
        if (blocker != nullptr && Leaper::vaults(world, self, *blocker)) blocker = nullptr;
        if (blocker == nullptr && leave_at_the_end(world, self)) return;
        const Speed speed = blocker != nullptr ? 0 : walking_speed(world, self);
        self.pose = speed != 0 ? Pose::moving : Pose::idle;
        if (speed != self.motion.rate || self.motion.acceleration != 0)
            change_speed(world, self, speed, blocker != nullptr ? overshoot(self, *blocker) : 0);
    });
}

}  // namespace lanekeep
