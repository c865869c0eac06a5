#include "server/match/match.hpp"

#include "shared/protocol/rules.hpp"

namespace lanekeep {

Match::Match(std::shared_ptr<const Catalog> catalog, std::shared_ptr<const Level> level,
             SeatId seats, std::uint64_t seed)
    : level_(std::move(level)),
      world_(std::make_shared<const Setup>(Setup{std::move(catalog), level_->field, level_->title,
                                                 level_->hearts, level_->draftable}),
             seed),
      spawner_(*level_) {
    world_.seats.assign(seats, fresh_seat());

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
    world_.intervene([&] {
        std::visit([&](const auto& one) { apply(by, one); }, command);
        follow_seats();
    });
    return std::nullopt;
}

void Match::apply(SeatId by, const Place& command) {
    Seat& seat = world_.seats[by];
    pay_for_card(world_.setup(), seat, command.card, world_.tick);
    Entity& defender =
        world_.spawn(seat.cards[command.card].type, seat.team, centre_of(command.cell));
    defender.owner = defender.credit = by;
    ++world_.report.tallies[by].placed;
}

void Match::apply(SeatId by, const Collect& command) {
    Collectible::collect(world_, *world_.find(command.coin), by);
}

void Match::apply(SeatId by, const Pitchfork& command) {
    const Slot slot = defender_in(world_.setup(), world_, command.cell)->slot;
    world_.remove(world_.entities[slot], Fate::dismissed, nobody, by);
}

void Match::apply(SeatId by, const Give& command) {
    hand_over(world_.seats, by, command.amount);
    world_.report.tallies[by].gold_given += command.amount;
}

void Match::apply(SeatId by, const Draft& command) { draft(world_.seats[by], command); }

void Match::apply(SeatId by, const Ready& command) { world_.seats[by].ready = command.ready; }

void Match::apply(SeatId by, const Hurry& command) { world_.seats[by].hurrying = command.hurry; }

void Match::apply(SeatId by, const Pause& /*command*/) { world_.standing.paused_by = by; }

void Match::apply(SeatId /*by*/, const Resume& /*command*/) {
    world_.standing.paused_by = no_seat;
    for (Seat& seat : world_.seats) {
        if (seat.presence == Presence::away) seat.presence = Presence::excused;
    }
    if (world_.phase() == Phase::lobby) start();
}

Seat Match::fresh_seat() const {
    Seat seat{.gold = level_->starting_gold};
    for (const TypeId card : level_->cards) seat.cards.push_back({.type = card});
    return seat;
}

void Match::sit(SeatId seat, const Sitter& sitter) {
    if (seat == world_.seats.size()) world_.seats.push_back(fresh_seat());
    Seat& taken = world_.seats[seat];
    taken.name = sitter.name;
    taken.ready = sitter.ready;
    taken.hurrying = false;
    taken.stand_in = sitter.stand_in;
    set_presence(seat, Presence::here);
}

void Match::vacate(SeatId seat, Presence presence, const std::string& name) {
    if (!name.empty()) world_.seats[seat].name = name;
    world_.seats[seat].stand_in = false;
    set_presence(seat, presence);
}

void Match::set_presence(SeatId seat, Presence presence) {
    world_.intervene([&] {
        world_.seats[seat].presence = presence;
        SeatId& pauser = world_.standing.paused_by;
        if (presence == Presence::empty && pauser == seat) pauser = no_seat;
        follow_seats();
    });
}

void Match::carry_over(const std::vector<Seat>& seats, bool start_at_once) {
    const auto draftable = [&](const Card& card) {
        return std::ranges::count(level_->draftable, card.type) != 0;
    };
    world_.intervene([&] {
        world_.seats = seats;
        for (Seat& seat : world_.seats) {
            seat.gold = level_->starting_gold;
            if (seat.cards.empty() || !std::ranges::all_of(seat.cards, draftable))
                seat.cards = fresh_seat().cards;
            for (Card& card : seat.cards) card.ready_at = 0;
            seat.hurrying = false;
        }
        if (start_at_once) start();
        follow_seats();
    });
}

void Match::start() {
    world_.standing.phase = Phase::playing;
    spawner_.run(world_, *level_);
}

void Match::follow_seats() {
    const auto any = [&](auto test) { return std::ranges::any_of(world_.seats, test); };
    const auto person_here = [](const Seat& seat) {
        return seat.presence == Presence::here && !seat.stand_in;
    };
    Standing& standing = world_.standing;
    if (standing.phase == Phase::lobby &&
        !any([](const Seat& seat) { return seat.presence != Presence::here || !seat.ready; })) {
        start();
    }
    if (standing.phase == Phase::lobby || is_over(standing.phase)) return;
    const bool waiting = standing.paused_by != no_seat || !any(person_here) ||
                         any([](const Seat& seat) { return seat.presence == Presence::away; });
    standing.phase = waiting ? Phase::paused : Phase::playing;
    standing.double_speed = any(person_here) && !any([&](const Seat& seat) {
                                return person_here(seat) && !seat.hurrying;
                            });
}

}  // namespace lanekeep
