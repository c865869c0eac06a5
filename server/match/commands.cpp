#include "server/match/commands.hpp"

#include "server/match/warlord_side.hpp"
#include "shared/protocol/rules.hpp"
#include "shared/support/variants.hpp"

namespace lanekeep {
namespace {

Entity& send_goblin(World& world, const Level& level, TypeId type, Cell cell) {
    Entity& goblin = world.send_in(type, world.field().way_through(cell).value_or(0));
    toughen(goblin, WarlordSide::toughness(world, level));
    return goblin;
}

void place(World& world, const Level& level, SeatId by, const Place& command) {
    Seat& seat = world.seats[by];
    const TypeId type = seat.cards[command.card].type;
    pay_for_card(world.setup(), seat, command.card, world.tick);
    Entity& unit = seat.team == Team::goblins
                       ? send_goblin(world, level, type, command.cell)
                       : world.spawn(type, seat.team, centre_of(command.cell));
    unit.owner = by;
    unit.credit = world.credit_for(by, type);
    ++world.tally_of(unit.credit)->placed;
}

void apply(World& world, SeatId by, const Use& command) {
    Entity& unit = *world.find(command.entity);
    if (command.action == Use::Action::load) Artillery::charge(unit, by);
    if (command.action == Use::Action::aim) Artillery::fire(world, unit, by, command.cell);
    if (command.action == Use::Action::walk) Ward::send(world, unit, command.cell);
}

void apply(World& world, SeatId by, const Call& command) { world.seats[by].calling = command.call; }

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

void carry_out(World& world, const Level& level, SeatId by, const Command& command) {
    const Overloaded act{
        [&](const Place& one) { place(world, level, by, one); },
        [&](const auto& one) { apply(world, by, one); },
    };
    std::visit(act, command);
}

}  // namespace lanekeep
