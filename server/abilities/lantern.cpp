#include "server/abilities/lantern.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {

void Lantern::attach(World& world, Entity& entity, const UnitType& type) {
    if (type.ability<LanternSpec>() != nullptr) world.put(entity, Lantern{});
}

bool Lantern::reveals(World& world, const Entity& enemy) {
    bool lit = false;
    world.each<Lantern>([&](const Entity& self, const Lantern&) {
        lit =
            lit || (self.team != enemy.team &&
                    within(world.type_of(self).ability<LanternSpec>()->radius, self.at, enemy.at));
    });
    return lit;
}

}  // namespace lanekeep
