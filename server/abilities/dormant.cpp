#include "server/abilities/dormant.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {

void Dormant::move_to(World& world, AreaId area, EntityId traveller) {
    for (Entity& entity : std::span(world.entities).subspan(1)) {
        if (!entity.active() || entity.id == traveller) continue;
        world.put(entity, Dormant{world.area(), world.tick, entity.motion});
        entity.set(Status::asleep, true);
        entity.motion = Motion::resting_at(entity.at);
        entity.vitals.set_drain(0, world.tick);
    }
    world.standing.course.area = area;
    world.each_until<Dormant>([&](Entity& self, const Dormant& dormant) {
        if (dormant.area != area) return false;
        self.set(Status::asleep, false);
        self.slept += world.tick - dormant.since;
        self.motion = dormant.motion;
        if (self.motion.moving()) self.motion.since += world.tick - dormant.since;
        return true;
    });
    world.forget_lanes();
}

}  // namespace lanekeep
