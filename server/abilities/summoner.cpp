#include "server/abilities/summoner.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {
namespace {

/// Its own row, the one above, the one below, and round again. A closed lane is left out.
int row_for(const World& world, const Entity& self, int index) {
    const int row = self.row() + std::array{0, -1, 1}.at(index % 3);
    return world.field().is_clear(world.area(), row) ? row : self.row();
}

void summon(World& world, const Entity& self, const SummonerSpec& spec, TypeId brood) {
    const Point landing{self.at.x + facing(self.team) * spec.thrown, self.at.y};
    const bool parried = spec.thrown > 0 && Canopy::parries(world, enemy_of(self.team), landing);
    for (int index = 0; index < spec.count; ++index) {
        // Staggered, so that no two stand as one.
        const Distance ahead = (parried ? 0 : spec.thrown) + index * 12_units;
        world.bring_forth(self, brood, self.team, ahead, row_for(world, self, index)).source =
            self.id;
    }
    world.cue(cues::summon, self, 0);
}

}  // namespace

void Summoner::attach(World& world, Entity& entity, const UnitType& type) {
    if (const auto* spec = type.ability<SummonerSpec>())
        world.put(entity, Summoner{world.now() + spec->interval, spec->times});
}

void Summoner::run(World& world) {
    world.each_until<Summoner>([&](const Entity& self, Summoner& summoner) {
        const Moment now = world.clock_of(self);
        if (!self.alive || now < summoner.due) return false;
        const UnitType& type = world.type_of(self);
        const SummonerSpec& spec = *type.ability<SummonerSpec>();
        const std::int64_t whole =
            self.team == Team::goblins ? toughened(type.health, world.toughness) : type.health;
        const bool too_well = spec.below < thousand &&
                              self.vitals.at(world.now()).health > whole * spec.below / thousand;
        if (too_well || !spec.kin.type || self.is(Status::stunned) ||
            !in_reach(self, world.field()) || world.is_crowded())
            return false;
        summon(world, self, spec, *spec.kin.type);
        summoner.due = on_schedule(summoner.due, now) + spec.interval;
        return --summoner.times_left == 0;
    });
}

}  // namespace lanekeep
