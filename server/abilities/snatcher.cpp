#include "server/abilities/snatcher.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {
namespace {

const Entity* choose_victim(World& world, const Entity& self) {
    std::vector<const Entity*> standing;
    world.each_foe(self, [&](const Entity& foe) {
        if (foe.solid && world.type_of(foe).speed == 0 && foe.layer != Layer::platform)
            standing.push_back(&foe);
    });
    return standing.empty() ? nullptr
                            : standing[world.random.below(static_cast<int>(standing.size()))];
}

}  // namespace

void Snatcher::attach(World& world, Entity& entity, const UnitType& type) {
    if (type.ability<SnatcherSpec>() == nullptr) return;
    const Entity* victim = choose_victim(world, entity);
    entity.enter(Plane::flying);
    entity.motion = {.path = {entity.at, victim != nullptr ? victim->at : entity.at}};
    world.put(entity, Snatcher{.victim = victim != nullptr ? victim->id : nobody});
}

void Snatcher::run(World& world) {
    world.each<Snatcher>([&](Entity& self, Snatcher& snatcher) {
        Entity* victim = world.find(snatcher.victim);
        const bool over_it = self.at == self.motion.path.to;
        if (victim == nullptr || !victim->alive ||
            (over_it && Canopy::parries(world, victim->team, self.at))) {
            world.remove(self, Fate::spent);
            return;
        }
        if (const Speed speed = over_it ? 0 : world.speed_of(self); speed != self.motion.rate)
            self.motion.continue_from(self.motion.distance_at(world.now()), speed, world.tick);
        if (!over_it) return;
        const Moment now = world.clock_of(self);
        const Moment lifts_at =
            snatcher.lifts_at.value_or(now + world.type_of(self).ability<SnatcherSpec>()->grab);
        snatcher.lifts_at = lifts_at;
        self.enter(Plane::ground);
        self.pose = Pose::attacking;
        if (now < lifts_at || self.is(Status::stunned)) return;
        world.cue(cues::snatch, *victim, 0);
        world.remove(*victim, Fate::spent);
        world.remove(self, Fate::spent);
    });
}

}  // namespace lanekeep
