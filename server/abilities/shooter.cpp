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

/// Something done on the first tick that it could be counts as done when it was due, so the
/// remainder carries over and an interval is exact in the long run.
Moment on_schedule(Moment due, Moment now) { return now - due < tick_length ? due : now; }

}  // namespace

void Shooter::attach(World& world, Entity& entity, const UnitType& type) {
    if (type.ability<ShooterSpec>() != nullptr)
        world.put(entity, Shooter{.next_volley = world.now()});
}

void Shooter::run(World& world) {
    const Moment now = world.now();
    world.each<Shooter>([&](const Entity& self, Shooter& shooter) {
        if (now < (shooter.arrows_left > 0 ? shooter.next_arrow : shooter.next_volley)) return;
        const UnitType& type = world.type_of(self);
        const ShooterSpec& spec = *type.ability<ShooterSpec>();
        if (!in_reach(self, world.field()) || !can_release(world, shooter, spec)) return;
        if (shooter.arrows_left == 0) {
            if (world.nearest_ahead(self, spec.range.value_or(Motion::farthest)) == nullptr) return;
            shooter.next_volley = on_schedule(shooter.next_volley, now) + spec.interval;
            shooter.arrows_left = spec.shots;
        }
        --shooter.arrows_left;
        shooter.next_arrow = now + between_arrows;
        shooter.last_arrow = Projectile::fire(world, self);
    });
}

}  // namespace lanekeep
