#include "server/match/match.hpp"

#include "server/match/commands.hpp"
#include "shared/protocol/malformed.hpp"
#include "shared/protocol/rules.hpp"
#include "shared/protocol/validity.hpp"
#include "shared/support/overloaded.hpp"

namespace lanekeep {

Match::Match(MatchPlan plan)
    : plan_(std::move(plan)),
      world_(
          std::make_shared<const Setup>(Setup{plan_.catalog, plan_.level->field, plan_.level->title,
                                              plan_.level->hearts, plan_.level->draftable}),
          plan_.seed),
      spawner_(*plan_.level) {
    const Level& level = *plan_.level;
    world_.seats.assign(plan_.seats, fresh_seat());
    world_.intervene([&] {
        const Point gate{0, centre_of({.row = level.field.rows / 2}).y};
        world_.spawn(level.castle, Team::defenders, gate).vitals = {level.hearts * 1_hp};
        for (const Placed& placed : level.placed) {
            world_.spawn(placed.defender, Team::defenders, centre_of(placed.cell));
        }
    });
}

void Match::advance() {
    if (world_.phase() != Phase::playing) return;
    world_.advance([&] { spawner_.run(world_, *plan_.level); });
    judge();
}

void Match::judge() {
    const auto is_goblin = [&](const Entity& one) {
        return world_.type_of(one).kind == Kind::goblin;
    };
    if (world_.castle().vitals.health == 0) {
        world_.standing.phase = Phase::lost;
    } else if (spawner_.finished(world_, *plan_.level) &&
               std::ranges::none_of(world_.entities, is_goblin)) {
        world_.standing = {.phase = Phase::won, .progress = 100};
    }
}

Verdict Match::attempt(const Deed& deed) {
    if (const Verdict refusal = check_deed(deed)) return refusal;
    journal_.note(world_.tick, deed);
    world_.intervene([&] {
        std::visit([&](const auto& one) { apply(one); }, deed);
        follow_seats();
    });
    return std::nullopt;
}

void Match::perform(const Deed& deed) { require(!attempt(deed)); }

/// A journal may come from a file, so nothing in a deed is taken on trust.
Verdict Match::check_deed(const Deed& deed) const {
    const Setup& setup = world_.setup();
    const std::size_t seats = world_.seats.size();
    const Overloaded checks{
        [&](const Played& played) -> Verdict {
            require(played.seat < seats);
            return check(setup, world_, played.seat, played.command);
        },
        [&](const Sat& sat) -> Verdict {
            require(sat.seat <= seats && sat.seat < max_seats);
            return std::nullopt;
        },
        [&](const Vacated& vacated) -> Verdict {
            require(vacated.seat < seats);
            return std::nullopt;
        },
        [&](const CarriedOver& carried) -> Verdict {
            require(world_.phase() == Phase::lobby && carried.seats.size() >= seats &&
                    carried.seats.size() <= max_seats &&
                    std::ranges::all_of(carried.seats,
                                        [&](const Seat& seat) { return is_valid(setup, seat); }));
            return std::nullopt;
        },
        [&](const Staging& staging) -> Verdict {
            if (is_over(world_.phase())) return Refusal::not_playing;
            if (const auto* conjure = std::get_if<Conjure>(&staging))
                return check_conjuring(*conjure);
            require(std::get<SetGold>(staging).seat < seats &&
                    std::get<SetGold>(staging).gold >= 0);
            return std::nullopt;
        },
    };
    return std::visit(checks, deed);
}

Verdict Match::check_conjuring(const Conjure& conjure) const {
    const Setup& setup = world_.setup();
    require(conjure.type <= setup.catalog->coin() && conjure.value >= 0 &&
            (conjure.owner == no_seat || conjure.owner < world_.seats.size()));
    const UnitType& type = (*setup.catalog)[conjure.type];
    require(type.kind != Kind::castle);
    if (type.kind == Kind::defender) return check_spot(setup, world_, type, cell_at(conjure.at));

    const bool goblin = type.kind == Kind::goblin;
    const Distance last_x = goblin ? setup.field.goblins_enter_at() : setup.field.edge();
    if (!setup.field.contains({.row = cell_at(conjure.at).row}) || conjure.at.x < 0 ||
        conjure.at.x > last_x)
        return Refusal::off_field;
    const std::size_t room =
        goblin ? max_spawns - spawner_.still_to_come(*plan_.level) : Collectible::most;
    if (count_of(setup, world_, type.kind) >= room) return Refusal::field_full;
    return std::nullopt;
}

void Match::apply(const Played& played) {
    carry_out(world_, played.seat, played.command);
    if (std::holds_alternative<Resume>(played.command) && world_.phase() == Phase::lobby) start();
}

void Match::apply(const Sat& sat) {
    if (sat.seat == world_.seats.size()) world_.seats.push_back(fresh_seat());
    Seat& taken = world_.seats[sat.seat];
    taken.name = sat.name;
    taken.presence = Presence::here;
    taken.ready = sat.ready;
    taken.hurrying = false;
    taken.stand_in = sat.stand_in;
}

void Match::apply(const Vacated& vacated) {
    Seat& left = world_.seats[vacated.seat];
    if (!vacated.kept_for.empty()) left.name = vacated.kept_for;
    left.presence = vacated.presence;
    left.stand_in = false;
    SeatId& pauser = world_.standing.paused_by;
    if (left.presence == Presence::empty && pauser == vacated.seat) pauser = no_seat;
}

void Match::apply(const CarriedOver& carried) {
    const auto draftable = [&](const Card& card) {
        return std::ranges::count(plan_.level->draftable, card.type) != 0;
    };
    world_.seats = carried.seats;
    for (Seat& seat : world_.seats) {
        seat.gold = plan_.level->starting_gold;
        if (seat.cards.empty() || !std::ranges::all_of(seat.cards, draftable))
            seat.cards = fresh_seat().cards;
        for (Card& card : seat.cards) card.ready_at = 0;
        seat.hurrying = false;
    }
    if (carried.start_at_once) start();
}

void Match::apply(const Staging& staging) {
    if (const auto* purse = std::get_if<SetGold>(&staging)) {
        world_.seats[purse->seat].gold = purse->gold;
        return;
    }
    const auto& conjure = std::get<Conjure>(staging);
    const Kind kind = (*plan_.catalog)[conjure.type].kind;
    if (kind == Kind::coin) {
        Faller::lay(world_,
                    *Collectible::mint(world_, conjure.value, Team::defenders, conjure.at, nobody));
    } else {
        world_.spawn(conjure.type, team_of(kind), conjure.at).owner = conjure.owner;
    }
}

Seat Match::fresh_seat() const {
    Seat seat{.gold = plan_.level->starting_gold};
    for (const TypeId card : plan_.level->cards) seat.cards.push_back({.type = card});
    return seat;
}

void Match::start() {
    world_.standing.phase = Phase::playing;
    spawner_.run(world_, *plan_.level);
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
