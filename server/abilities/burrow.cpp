#include "server/abilities/burrow.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {

void Burrow::attach(World& world, Entity& entity, const UnitType& type) {
    const auto* spec = type.ability<BurrowSpec>();
    if (spec == nullptr || !spec->kin.type) return;
    world.set_solid(entity, false);
    world.put(entity, Burrow{.left = spec->count});
}

void Burrow::run(World& world) {
    world.each<Burrow>([&](Entity& self, Burrow& burrow) {
        if (burrow.left == 0) return;
        const BurrowSpec& spec = *world.type_of(self).ability<BurrowSpec>();
        const Moment now = world.clock_of(self);
        if (!burrow.next_out) {
            world.each_foe(self, [&](const Entity& foe) {
                if (within(spec.radius, self.at, foe.at)) burrow.next_out = now + spec.interval;
            });
            self.set(Status::primed, burrow.next_out.has_value());
        }
        if (!burrow.next_out || now < *burrow.next_out || !spec.kin.type || world.is_crowded())
            return;
        burrow.next_out = on_schedule(*burrow.next_out, now) + spec.interval;
        Entity& young = world.set_down(*spec.kin.type, self.team, cell_at(self.at), self.id);
        young.owner = self.owner;
        young.credit = self.credit;
        if (--burrow.left == 0) world.remove(self, Fate::spent);
    });
}

}  // namespace lanekeep
