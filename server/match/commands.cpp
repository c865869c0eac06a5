#include "server/match/commands.hpp"

#include "shared/protocol/rules.hpp"

namespace lanekeep {
namespace {

void apply(World& world, SeatId by, const Place& command) {
    Seat& seat = world.seats[by];
    pay_for_card(world.setup(), seat, command.card, world.tick);
    Entity& defender =
        world.spawn(seat.cards[command.card].type, seat.team, centre_of(command.cell));
    defender.owner = by;
    defender.credit = {by, command.card};
    ++world.tally_of(defender.credit)->placed;
}

void apply(World& world, SeatId by, const Collect& command) {
    Collectible::collect(world, *world.find(command.coin), by);
}

void apply(World& world, SeatId by, const Pitchfork& command) {
    const Slot slot = defender_in(world.setup(), world, command.cell)->slot;
    world.remove(world.entities[slot], Fate::dismissed, nobody, by);
}

void apply(World& world, SeatId by, const Give& command) {
    hand_over(world.seats, by, command.amount);
    world.report.tallies[by].gold_given += command.amount;
}

void apply(World& world, SeatId by, const Draft& command) { draft(world.seats[by], command); }

void apply(World& world, SeatId by, const Ready& command) { world.seats[by].ready = command.ready; }

void apply(World& world, SeatId by, const Hurry& command) {
    world.seats[by].hurrying = command.hurry;
}

void apply(World& world, SeatId by, const Pause& /*command*/) { world.standing.paused_by = by; }

void apply(World& world, SeatId /*by*/, const Resume& /*command*/) {
    world.standing.paused_by = no_seat;
    for (Seat& seat : world.seats) {
        if (seat.presence == Presence::away) seat.presence = Presence::excused;
    }
}

}  // namespace

void carry_out(World& world, SeatId by, const Command& command) {
    std::visit([&](const auto& one) { apply(world, by, one); }, command);
}

}  // namespace lanekeep
