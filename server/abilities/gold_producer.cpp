#include "server/abilities/gold_producer.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {

void GoldProducer::attach(World& world, Entity& entity, const UnitType& type) {
    if (const auto* spec = type.ability<GoldProducerSpec>()) {
        world.put(entity, GoldProducer{.due = world.now() + spec->interval / 2});
    }
}

void GoldProducer::run(World& world) {
    world.each<GoldProducer>([&](const Entity& self, GoldProducer& producer) {
        if (world.clock_of(self) < producer.due) return;
        const GoldProducerSpec& spec = *world.type_of(self).ability<GoldProducerSpec>();
        producer.due += spec.interval;
        if (Entity* coin = Collectible::mint(world, spec.amount, self.team, self.at, self.id)) {
            coin->credit = self.credit;
            Faller::toss(world, *coin, self.at);
        }
    });
}

}  // namespace lanekeep
