#include "server/abilities/shooter.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {

namespace {

constexpr Duration between_arrows = 200_ms;

bool can_release(World& world, const Shooter& shooter, const ShooterSpec& spec) {
    if (world.count<Projectile>() >= Projectile::most) return false;
    if (!spec.one_at_a_time) return true;
    const Entity* last = world.find(shooter.last_arrow);
    return last == nullptr || !last->alive;
}

const Entity* target_of(World& world, const Entity& self, const ShooterSpec& spec) {
    Distance range = spec.range.value_or(Motion::farthest);
    if (const auto wall =
            spec.all_round ? std::nullopt
                           : world.field().wall_ahead(world.area(), self.at, facing(self.team))) {
        range = std::min(range, std::abs(*wall - self.at.x));
    }
    const Entity* target =
        spec.all_round ? world.foremost_within(self, range) : world.nearest_ahead(self, range);
    return target != nullptr && target->can_be_shot_from(self.at.x) ? target : nullptr;
}

}  // namespace

void Shooter::attach(World& world, Entity& entity, const UnitType& type) {
    if (const auto* spec = type.ability<ShooterSpec>())
        world.put(entity, Shooter{.next_volley = world.now(), .halts = spec->halts});
}

void Shooter::run(World& world) {
    world.each<Shooter>([&](Entity& self, Shooter& shooter) {
        const Moment now = world.clock_of(self);
        const bool due =
            now >= (shooter.arrows_left > 0 ? shooter.next_arrow : shooter.next_volley);
        if ((!due && !shooter.halts) || !in_reach(self, world.field())) return;
        const ShooterSpec& spec = *world.type_of(self).ability<ShooterSpec>();
        const Entity* target = target_of(world, self, spec);
        if (shooter.halts) self.halted = target != nullptr;
        if (!due || !can_release(world, shooter, spec)) return;
        if (shooter.arrows_left == 0) {
            if (target == nullptr) return;
            shooter.next_volley = on_schedule(shooter.next_volley, now) + spec.interval;
            shooter.arrows_left = spec.shots;
        }
        --shooter.arrows_left;
        shooter.next_arrow = now + between_arrows;
        if (!spec.all_round) {
            shooter.last_arrow = Projectile::fire_along_row(world, self, spec.shot);
        } else if (target != nullptr) {
            shooter.last_arrow = Projectile::fire_at(world, self, spec.shot, *target);
        }
    });
}

}  // namespace lanekeep
