#include "server/abilities/collector.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {

void Collector::attach(World& world, Entity& entity, const UnitType& type) {
    if (const auto* spec = type.ability<CollectorSpec>())
        world.put(entity, Collector{.due = world.now() + spec->interval});
}

void Collector::run(World& world) {
    world.each<Collector>([&](const Entity& self, Collector& collector) {
        const Moment now = world.clock_of(self);
        if (now < collector.due || self.is(Status::stunned)) return;
        Entity* oldest = nullptr;
        world.each<Collectible>([&](Entity& coin, const Collectible&) {
            if (oldest == nullptr && coin.team == self.team && coin.pose == Pose::idle &&
                coin.in_sight() && !coin.is(Status::royal))
                oldest = &coin;
        });
        if (oldest == nullptr) return;
        Collectible::collect(world, *oldest, no_seat);
        collector.due = now + world.type_of(self).ability<CollectorSpec>()->interval;
    });
}

}  // namespace lanekeep
