#include "server/abilities/collectible.hpp"

#include "server/abilities/world.hpp"
#include "shared/protocol/rules.hpp"

namespace lanekeep {

Entity* Collectible::mint(World& world, Gold value, Team team, Point at, EntityId source) {
    if (world.count<Collectible>() >= most) return nullptr;
    Entity& coin = world.spawn(world.setup().catalog->coin(), team, at, source);
    coin.value = value;
    world.put(coin, Collectible{});
    return &coin;
}

void Collectible::collect(World& world, Entity& coin, SeatId by) {
    if (coin.is(Status::royal) && !world.two_are_playing()) {
        coin.value /= 4;
    } else if (coin.is(Status::royal) && coin.owner != partner_of(by)) {
        coin.owner = by;
        world.put(coin, HalfPicked{.until = world.clock_of(coin) + HalfPicked::lasts});
        return;
    }
    pay_out(world.seats, coin);
    if (by != no_seat) world.report.tallies[by].gold_collected += coin.value;
    if (auto* maker = world.tally_of(coin.credit)) maker->gold_made += coin.value;
    world.remove(coin, Fate::collected, nobody, by);
}

}  // namespace lanekeep
