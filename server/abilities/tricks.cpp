#include "server/abilities/tricks.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {
namespace {

void divert(World& world, Entity& target) {
    const Field& field = world.field();
    const auto is_open = [&](int row) { return field.is_clear(world.area(), row); };
    int step = world.random.percent(50) ? 1 : -1;
    if (!is_open(target.row() + step)) step = -step;
    if (!is_open(target.row() + step) || target.motion.path.road != 0) return;
    target.motion.path.from.y += step * cell_size;
    target.motion.path.to.y += step * cell_size;
    world.relocate(target);
    target.was = target.at;
    world.cue(cues::divert, target, step);
}

/// It is born again on the other side, so that each of its abilities begins anew there.
void charm(World& world, const Entity& striker, Entity& target) {
    world.cue(cues::charm, target, 0);
    world.remove(target, Fate::spent);
    Entity& convert = world.bring_forth(target, target.type, striker.team, 0, target.row());
    convert.vitals = target.vitals.at(world.now());
    convert.owner = no_seat;
    convert.credit = striker.credit;
    convert.set(Status::charmed, !target.is(Status::charmed));
}

}  // namespace

void play_tricks(World& world, const Entity& striker, Entity& target, const OnHitSpec& on_hit) {
    if (const auto& burn = on_hit.burn)
        world.put(target,
                  Burn{world.clock_of(target) + burn->duration, burn->damage, striker.credit});
    const UnitType& type = world.type_of(target);
    if (type.boss || type.kind == Kind::castle) return;
    if (on_hit.stun) Stun::inflict(world, target, *on_hit.stun);
    if (on_hit.strip && target.vitals.at(world.now()).armour > 0) {
        world.strip_armour(target);
        world.cue(cues::strip, target, 0);
    }
    if (!type.walks()) return;
    if (on_hit.charm) {
        charm(world, striker, target);
    } else if (on_hit.divert) {
        divert(world, target);
    }
}

}  // namespace lanekeep
