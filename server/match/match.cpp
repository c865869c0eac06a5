#include "server/match/match.hpp"

#include "shared/protocol/rules.hpp"

namespace lanekeep {

Match::Match(std::shared_ptr<const Catalog> catalog, std::shared_ptr<const Level> level,
             SeatId seats, std::uint64_t seed)
    : level_(std::move(level)),
      world_(std::make_shared<const Setup>(
                 Setup{std::move(catalog), level_->field, level_->title, level_->hearts}),
             seed),
      spawner_(*level_) {
    Seat seat{.gold = level_->starting_gold};
    for (const TypeId card : level_->cards) seat.cards.push_back({.type = card});
    world_.seats.assign(seats, seat);

    world_.intervene([&] {
        const Point gate{0, centre_of({.row = level_->field.rows / 2}).y};
        world_.spawn(level_->castle, Team::defenders, gate).vitals = {level_->hearts * 1_hp};
        for (const Placed& placed : level_->placed) {
            world_.spawn(placed.defender, Team::defenders, centre_of(placed.cell));
        }
    });
}

void Match::advance() {
    if (world_.phase() != Phase::playing) return;
    world_.advance([&] { spawner_.run(world_, *level_); });
    judge();
}

void Match::judge() {
    const auto is_goblin = [&](const Entity& one) {
        return world_.type_of(one).kind == Kind::goblin;
    };
    if (world_.castle().vitals.health == 0) {
        world_.standing.phase = Phase::lost;
    } else if (spawner_.finished(world_, *level_) &&
               std::ranges::none_of(world_.entities, is_goblin)) {
        world_.standing = {.phase = Phase::won, .progress = 100};
    }
}

Verdict Match::handle(SeatId by, const Command& command) {
    const Verdict refusal = check(world_.setup(), world_, by, command);
    if (refusal) return refusal;
    world_.intervene([&] { std::visit([&](const auto& one) { apply(by, one); }, command); });
    return std::nullopt;
}

void Match::apply(SeatId by, const Place& command) {
    Seat& seat = world_.seats[by];
    pay_for_card(world_.setup(), seat, command.card, world_.tick);
    world_.spawn(seat.cards[command.card].type, seat.team, centre_of(command.cell)).owner = by;
}

void Match::apply(SeatId by, const Collect& command) {
    Collectible::collect(world_, *world_.find(command.coin), by);
}

void Match::apply(SeatId by, const Pitchfork& command) {
    const Slot slot = defender_in(world_.setup(), world_, command.cell)->slot;
    world_.remove(world_.entities[slot], Fate::dismissed, nobody, by);
}

void Match::apply(SeatId /*by*/, const Resume& /*command*/) {
    for (Seat& seat : world_.seats) {
        if (seat.presence == Presence::away) seat.presence = Presence::excused;
    }
    follow_presence();
}

void Match::sit(SeatId seat, const std::string& name) {
    world_.seats[seat].name = name;
    set_presence(seat, Presence::here);
}

void Match::step_away(SeatId seat) { set_presence(seat, Presence::away); }

void Match::leave(SeatId seat) { set_presence(seat, Presence::empty); }

void Match::set_presence(SeatId seat, Presence presence) {
    world_.intervene([&] {
        world_.seats[seat].presence = presence;
        follow_presence();
    });
}

void Match::follow_presence() {
    const auto count = [&](Presence presence) {
        return std::ranges::count(world_.seats, presence, &Seat::presence);
    };
    Phase& phase = world_.standing.phase;
    if (is_over(phase)) return;
    if (phase != Phase::lobby) {
        const bool waiting = count(Presence::away) > 0 || count(Presence::here) == 0;
        phase = waiting ? Phase::paused : Phase::playing;
    } else if (count(Presence::here) == std::ssize(world_.seats)) {
        phase = Phase::playing;
        spawner_.run(world_, *level_);
    }
}

}  // namespace lanekeep
