#include "server/abilities/projectile.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {

namespace {

constexpr Distance hit_radius = 20_units;

void hit(World& world, Entity& arrow, Entity& target) {
    const auto& shot = world.type_of(arrow).flight;
    if (!shot) return;
    world.remove(arrow, Fate::struck, target.id);
    world.damage(target, shot->damage, arrow.credit);
    if (shot->on_hit && shot->on_hit->slow) Slow::inflict(world, target, *shot->on_hit->slow);
}

}  // namespace

EntityId Projectile::fire(World& world, const Entity& shooter) {
    const auto type = world.type_of(shooter).fires;
    if (!type) return nobody;
    Entity& arrow = world.spawn(*type, shooter.team, shooter.at, shooter.id);
    arrow.credit = shooter.credit;
    world.put(arrow, Projectile{.launched_from = shooter.at.x});
    return arrow.id;
}

void Projectile::run(World& world) {
    world.each<Projectile>([&](Entity& self, Projectile& projectile) {
        const int ahead = facing(self.team);
        // The path starts at the shooter, not where the arrow is first drawn, and never behind it.
        const Distance trailing = self.was_x - ahead * hit_radius;
        const bool from_launch =
            projectile.first_stride || (trailing - projectile.launched_from) * ahead < 0;
        projectile.first_stride = false;
        const Distance from = from_launch ? projectile.launched_from : trailing;
        if (Entity* target = world.first_ahead(self, from, self.at.x + ahead * hit_radius)) {
            hit(world, self, *target);
        } else if (self.at == self.motion.path.to) {
            world.remove(self, Fate::expired);
        }
    });
}

}  // namespace lanekeep
