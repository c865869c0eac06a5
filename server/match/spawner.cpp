#include "server/match/spawner.hpp"

namespace lanekeep {
namespace {

constexpr Gold sky_coin_value = 25;

bool two_are_playing(const World& world) {
    return std::ranges::count_if(world.seats, [](const Seat& seat) {
               return seat.team == Team::defenders && seat.presence == Presence::here;
           }) >= 2;
}

void drop_sky_coin(World& world) {
    const int row = world.random.below(world.field().rows);
    const int col = world.random.below(world.field().columns);
    const Point landing = centre_of({row, col});
    if (Entity* coin = Collectible::mint(world, sky_coin_value, Team::defenders, landing, nobody)) {
        Faller::drop(world, *coin, landing);
    }
}

}  // namespace

Spawner::Spawner(const Level& level) : sky_gold_due_(level.sky_gold_interval / 2) {
    for (std::size_t index = 0; index < level.spawns.size(); ++index) {
        if (!level.spawns[index].for_two) after_last_plain_ = index + 1;
    }
}

void Spawner::run(World& world, const Level& level) {
    while (next_ < level.spawns.size() && level.spawns[next_].time <= world.now()) {
        const Spawn& spawn = level.spawns[next_++];
        world.standing.progress = static_cast<std::uint8_t>(100 * next_ / level.spawns.size());
        if (spawn.for_two && !two_are_playing(world)) continue;
        const int row = spawn.row ? *spawn.row : world.random.below(world.field().rows);
        world.spawn(spawn.goblin, Team::goblins,
                    {world.field().goblins_enter_at(), centre_of({.row = row}).y});
    }
    if (level.sky_gold_interval > 0 && sky_gold_due_ <= world.now()) {
        sky_gold_due_ += level.sky_gold_interval;
        drop_sky_coin(world);
    }
}

bool Spawner::finished(const World& world, const Level& level) const {
    return next_ == level.spawns.size() || (next_ >= after_last_plain_ && !two_are_playing(world));
}

}  // namespace lanekeep
