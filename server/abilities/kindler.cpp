#include "server/abilities/kindler.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {

void Kindler::attach(World& world, Entity& entity, const UnitType& type) {
    if (type.ability<KindlerSpec>() != nullptr) world.put(entity, Kindler{});
}

void Kindler::run(World& world) {
    world.each<Kindler>([&](const Entity& self, const Kindler&) {
        const Factor power = world.type_of(self).ability<KindlerSpec>()->power;
        world.each<Projectile>([&](Entity& shot, Projectile& projectile) {
            const bool has_passed = (self.at.x - projectile.launched_from) * shot.ahead() > 0 &&
                                    (shot.at.x - self.at.x) * shot.ahead() >= 0;
            if (projectile.aimed || shot.team != self.team || shot.row() != self.row() ||
                !has_passed || shot.is(Status::burning))
                return;
            shot.set(Status::burning, true);
            projectile.power = power;
        });
    });
}

}  // namespace lanekeep
