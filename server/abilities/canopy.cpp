#include "server/abilities/canopy.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {

void Canopy::attach(World& world, Entity& entity, const UnitType& type) {
    if (type.ability<CanopySpec>() != nullptr) world.put(entity, Canopy{});
}

bool Canopy::parries(World& world, Team team, Point point) {
    const Entity* shelter = nullptr;
    world.each<Canopy>([&](const Entity& self, const Canopy&) {
        if (self.team == team &&
            within(world.type_of(self).ability<CanopySpec>()->radius, self.at, point))
            shelter = &self;
    });
    if (shelter != nullptr) world.cue(cues::parry, *shelter, 0);
    return shelter != nullptr;
}

}  // namespace lanekeep
