#include "server/abilities/gold_producer.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {

void GoldProducer::attach(World& world, Entity& entity, const UnitType& type) {
    if (const auto* spec = type.ability<GoldProducerSpec>()) {
        entity.set(Status::growing, spec->youth > 0);
        world.put(entity,
                  GoldProducer{world.now() + spec->interval / 2, world.now() + spec->youth});
    }
}

void GoldProducer::run(World& world) {
    world.each<GoldProducer>([&](Entity& self, GoldProducer& producer) {
        if (world.clock_of(self) < producer.due) return;
        const GoldProducerSpec& spec = *world.type_of(self).ability<GoldProducerSpec>();
        producer.due += spec.interval;
        if (self.is(Status::stunned)) return;
        self.set(Status::growing, world.clock_of(self) < producer.matures);
        const Gold amount = self.is(Status::growing) ? spec.young_amount : spec.amount;
        if (Entity* coin = Collectible::mint(world, amount, self.team, self.at, self.id)) {
            coin->credit = self.credit;
            Faller::toss(world, *coin, self.at);
        }
    });
}

}  // namespace lanekeep
