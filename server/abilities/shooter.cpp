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

/// For a shooter that wants another than the foremost, which the index of lanes cannot give.
const Entity* picked_target(World& world, const Entity& self, const ShooterSpec& spec,
                            Distance range) {
    const bool farthest = spec.aim == ShooterSpec::Aim::farthest;
    const auto rank = [&](const Entity& one) {
        return (farthest ? -1 : 1) * squared_distance(self.at, one.at);
    };
    const Entity* best = nullptr;
    world.each_enemy_within(range, self.at, self, [&](const Entity& enemy) {
        const bool in_line = spec.all_round || (enemy.is_in_row(self.row()) &&
                                                (enemy.at.x - self.at.x) * self.ahead() >= 0);
        const bool suits =
            farthest || (enemy.vitals.at(world.now()).armour > 0 && !world.type_of(enemy).boss);
        if (in_line && suits && (best == nullptr || rank(enemy) < rank(*best))) best = &enemy;
    });
    return best;
}

const Entity* target_of(World& world, const Entity& self, const ShooterSpec& spec) {
    Distance range = spec.range.value_or(Motion::farthest);
    // Mostly the row is empty, which is quicker to learn than where its walls are.
    if (!spec.all_round && spec.aim == ShooterSpec::Aim::foremost &&
        world.nearest_ahead(self, range) == nullptr)
        return nullptr;
    if (const auto wall = spec.all_round
                              ? std::nullopt
                              : world.field().wall_ahead(world.area(), self.at, self.ahead()))
        range = std::min(range, std::abs(*wall - self.at.x));
    const Entity* target = nullptr;
    if (spec.aim != ShooterSpec::Aim::foremost) {
        target = picked_target(world, self, spec, range);
    } else {
        target =
            spec.all_round ? world.foremost_within(self, range) : world.nearest_ahead(self, range);
    }
    return target != nullptr && target->can_be_shot_from(self.at.x) ? target : nullptr;
}

/// Calls `visit(post)` with the shooter as it would stand for each row and direction that it
/// serves.
void each_post(const World& world, const Entity& self, const ShooterSpec& spec, auto visit) {
    if (spec.all_round || (spec.spread == 0 && !spec.backwards)) {
        visit(self);
        return;
    }
    Entity post = self;
    for (int offset = -spec.spread; offset <= spec.spread; ++offset) {
        post.at.y = self.at.y + offset * cell_size;
        if (post.at.y < 0 || post.row() >= world.field().rows) continue;
        for (int side = 0; side < (spec.backwards ? 2 : 1); ++side) {
            post.set(Status::turned, self.is(Status::turned) != (side == 1));
            visit(post);
        }
    }
}

void loose(World& world, const Entity& self, Shooter& shooter, const ShooterSpec& spec) {
    const bool aimed = spec.all_round || spec.shot.arc || spec.aim != ShooterSpec::Aim::foremost;
    each_post(world, self, spec, [&](const Entity& post) {
        // A plain volley is loosed to its end, whatever has become of its target.
        const bool regardless = !aimed && &post == &self;
        const Entity* target = regardless ? nullptr : target_of(world, post, spec);
        if (world.count<Projectile>() >= Projectile::most) return;
        if (aimed && target != nullptr) {
            shooter.last_arrow = Projectile::fire_at(world, post, spec.shot, *target);
        } else if (regardless || target != nullptr) {
            shooter.last_arrow = Projectile::fire_along_row(world, post, spec.shot);
        }
    });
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
        bool has_target = false;
        each_post(world, self, spec, [&](const Entity& post) {
            has_target = has_target || target_of(world, post, spec) != nullptr;
        });
        if (shooter.halts) self.halted = has_target;
        if (!due || self.is(Status::stunned) || !can_release(world, shooter, spec)) return;
        if (shooter.arrows_left == 0) {
            if (!has_target) return;
            shooter.next_volley = on_schedule(shooter.next_volley, now) + spec.interval;
            shooter.arrows_left = spec.shots;
        }
        --shooter.arrows_left;
        shooter.next_arrow = now + between_arrows;
        loose(world, self, shooter, spec);
    });
}

}  // namespace lanekeep
