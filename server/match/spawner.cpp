#include "server/match/spawner.hpp"

namespace lanekeep {
namespace {

constexpr Gold sky_coin_value = 25;

Entity* drop_coin(World& world, Gold value) {
    const int row = world.random.below(world.field().rows);
    const int col = world.random.below(world.field().columns);
    const Point landing = centre_of({row, col});
    Entity* coin = Collectible::mint(world, value, Team::defenders, landing, nobody);
    if (coin != nullptr) Faller::drop(world, *coin, landing);
    return coin;
}

bool take_turn(Moment& due, Duration interval, Moment now) {
    if (interval == 0 || due > now) return false;
    due += interval;
    return true;
}

Way way_for(World& world, const Spawn& spawn) {
    if (spawn.row) return *spawn.row;
    if (spawn.road) return world.field().rows + *spawn.road;
    const std::vector<Way> ways = world.field().open_ways();
    return ways[world.random.below(static_cast<int>(ways.size()))];
}

}  // namespace

void bring(World& world, const Spawn& spawn, Difficulty difficulty) {
    if (!spawn.comes(world.two_are_playing(), difficulty)) return;
    const Way way = way_for(world, spawn);
    if (spawn.col && way < world.field().rows) {
        world.spawn(spawn.goblin, Team::goblins, centre_of({way, *spawn.col}));
    } else {
        world.send_in(spawn.goblin, way);
    }
}

Spawner::Spawner(const MatchPlan& plan)
    : sky_gold_due_(plan.level->sky_gold_interval / 2),
      royal_coin_due_(plan.level->royal_coin_interval / 2) {
    const std::vector<Spawn>& spawns = plan.level->spawns;
    for (std::size_t index = 0; index < spawns.size(); ++index) {
        for (const bool two : {false, true}) {
            if (spawns[index].comes(two, plan.difficulty)) ends_.at(two ? 1 : 0) = index + 1;
        }
    }
}

void Spawner::run(World& world, const MatchPlan& plan) {
    const Level& level = *plan.level;
    while (next_ < level.spawns.size() && level.spawns[next_].time <= world.now())
        bring(world, level.spawns[next_++], plan.difficulty);
    if (take_turn(sky_gold_due_, level.sky_gold_interval, world.now()))
        drop_coin(world, sky_coin_value);
    if (take_turn(royal_coin_due_, level.royal_coin_interval, world.now()) &&
        world.two_are_playing()) {
        if (Entity* coin = drop_coin(world, level.royal_coin_value)) coin->set(Status::royal, true);
    }
}

}  // namespace lanekeep
