#include "server/abilities/projectile.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {
namespace {

constexpr Distance hit_radius = 20_units;

Entity& launch(World& world, const Entity& shooter, const ShotSpec& shot, const Projectile& state) {
    Entity& arrow = world.spawn(shot.projectile, shooter.team, shooter.at, shooter.id);
    arrow.credit = shooter.credit;
    arrow.target = state.quarry;
    world.put(arrow, state);
    return arrow;
}

void land(World& world, Entity& arrow, Entity* target, Factor power) {
    const auto& shot = world.type_of(arrow).flight;
    if (!shot) return;
    const bool parried = shot->arc && Canopy::parries(world, enemy_of(arrow.team), arrow.at);
    const bool struck = target != nullptr && !parried;
    world.remove(arrow, struck ? Fate::struck : Fate::expired, struck ? target->id : nobody);
    if (parried) return;
    Marks::strike(world, arrow, target, *shot, {power, shot->arc});
}

void fly_along_row(World& world, Entity& self, Projectile& projectile) {
    const int ahead = self.ahead();
    // The path starts at the shooter, not where the arrow is first drawn, and never behind it.
    const Distance trailing = self.was.x - ahead * hit_radius;
    const bool from_launch =
        projectile.first_stride || (trailing - projectile.launched_from) * ahead < 0;
    projectile.first_stride = false;
    const Distance from = from_launch ? projectile.launched_from : trailing;
    Entity* target = world.first_ahead(self, from, self.at.x + ahead * hit_radius);
    if (target != nullptr && target->can_be_shot_from(projectile.launched_from)) {
        land(world, self, target, projectile.power);
    } else if (target != nullptr || self.at == self.motion.path.to) {
        world.remove(self, Fate::expired);
    }
}

Entity* victim_of_aimed(World& world, const Entity& self, const Projectile& projectile) {
    if (projectile.quarry != nobody) {
        Entity* quarry = world.find(projectile.quarry);
        return quarry != nullptr && quarry->alive && quarry->can_be_hurt_by(self) ? quarry
                                                                                  : nullptr;
    }
    // A shot at a cell hits someone in it, even if its splash would not.
    Entity* first = nullptr;
    if (const auto& shot = world.type_of(self).flight; shot && shot->splash < cell_size / 2) {
        world.each_enemy_within(cell_size / 2, self.at, self, [&](Entity& enemy) {
            if (first == nullptr) first = &enemy;
        });
    }
    return first;
}

}  // namespace

EntityId Projectile::fire_along_row(World& world, const Entity& shooter, const ShotSpec& shot) {
    Entity& arrow = launch(world, shooter, shot, {.launched_from = shooter.at.x});
    const int ahead = shooter.ahead();
    if (shooter.is(Status::turned)) {
        arrow.set(Status::turned, true);
        arrow.motion =
            newborn(world.setup(), arrow.type, enemy_of(arrow.team), shooter.at, world.tick).motion;
    }
    if (const auto wall = world.field().wall_ahead(world.area(), shooter.at, ahead)) {
        Path& path = arrow.motion.path;
        path.to.x = *wall;
        if ((path.from.x - *wall) * ahead > 0) path.from.x = *wall;
    }
    return arrow.id;
}

EntityId Projectile::fire_at(World& world, const Entity& shooter, const ShotSpec& shot,
                             const Entity& target) {
    const Point landing =
        target.motion.moving()
            ? target.motion.intercept(shooter.at, shot.speed, world.now(), world.field())
            : target.nearest_to(shooter.at);
    return lob(world, shooter, shot, landing, {.aimed = true, .quarry = target.id});
}

EntityId Projectile::lob(World& world, const Entity& shooter, const ShotSpec& shot, Point landing,
                         const Projectile& state) {
    Entity& arrow = launch(world, shooter, shot, state);
    arrow.motion.path = {shooter.at, landing};
    return arrow.id;
}

void Projectile::run(World& world) {
    world.each<Projectile>([&](Entity& self, Projectile& projectile) {
        if (!projectile.aimed) {
            fly_along_row(world, self, projectile);
        } else if (self.at == self.motion.path.to) {
            land(world, self, victim_of_aimed(world, self, projectile), projectile.power);
        }
    });
}

}  // namespace lanekeep
