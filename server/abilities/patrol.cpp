#include "server/abilities/patrol.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {

void Patrol::attach(World& world, Entity& entity, const UnitType& type) {
    const auto* spec = type.ability<PatrolSpec>();
    if (spec == nullptr || type.kind == Kind::castle || type.ability<WardSpec>() != nullptr) return;
    world.put(entity, Patrol{});
    const Cell cell = cell_at(entity.at);
    auto [from, to] = spec->beat(world.field(), world.area(), cell);
    if (spec->axis == PatrolSpec::Axis::horizontal && facing(entity.team) < 0) std::swap(from, to);
    entity.motion = {.path = {centre_of(from), centre_of(to)},
                     .distance = distance_between(centre_of(from), centre_of(cell))};
    world.relocate(entity);
}

void Patrol::run(World& world) {
    world.each<Patrol>([&](Entity& self, const Patrol&) {
        Motion& motion = self.motion;
        const Distance length = motion.path.length(world.field());
        const Speed speed = length > 0 && !self.halted ? world.speed_of(self) : 0;
        Distance walked = motion.distance_at(world.now());
        const bool turns = length > 0 && walked >= length;
        // What is left of its stride at an end is walked the other way.
        for (; length > 0 && walked >= length; walked -= length)
            std::swap(motion.path.from, motion.path.to);
        if (turns || speed != motion.rate) motion.continue_from(walked, speed, world.tick);
        if (turns) world.relocate(self);
        self.pose = speed != 0 ? Pose::moving : Pose::idle;
        world.each_foe(self, [&](const Entity& foe) {
            if (foe.solid && foe.can_be_hurt_by(self) && self.touches(foe))
                Health::bite(world, foe, self);
        });
    });
}

}  // namespace lanekeep
