#include "server/match/commands.hpp"
#include "server/match/match.hpp"
#include "shared/protocol/malformed.hpp"
#include "shared/protocol/rules.hpp"
#include "shared/protocol/validity.hpp"
#include "shared/support/variants.hpp"

namespace lanekeep {

Verdict Match::attempt(const Deed& deed) {
    if (const Verdict refusal = check_deed(deed)) return refusal;
    journal_.note(world_.tick, deed);
    world_.intervene([&] {
        std::visit([&](const auto& one) { apply(one); }, deed);
        follow_seats();
        waves_.answer_calls(world_, plan_);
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
            require(sat.seat <= seats &&
                    (sat.seat < max_partners || (sat.seat == warlord_seat && setup.versus)));
            return std::nullopt;
        },
        [&](const Vacated& vacated) -> Verdict {
            require(vacated.seat < seats);
            return std::nullopt;
        },
        [&](const CarriedOver& carried) -> Verdict {
            require(world_.phase() == Phase::lobby && world_.tick == 0 &&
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
    if (type.lurks() && !setup.field.tile(world_.area(), cell_at(conjure.at)).walkable())
        return Refusal::blocked;
    if (world_.is_crowded() || (!goblin && count_of(setup, world_, type.kind) >= Collectible::most))
        return Refusal::field_full;
    return std::nullopt;
}

void Match::apply(const Played& played) {
    carry_out(world_, *plan_.level, played.seat, played.command);
    if (std::holds_alternative<Resume>(played.command) && world_.phase() == Phase::lobby) start();
}

void Match::apply(const Sat& sat) {
    if (sat.seat == world_.seats.size()) world_.seats.push_back(fresh_seat(sat.seat));
    Seat& taken = world_.seats[sat.seat];
    taken.name = sat.name;
    taken.presence = Presence::here;
    taken.ready = world_.between_rounds() ? !sat.drafts : sat.ready;
    taken.hurrying = taken.calling = false;
    taken.drafts = sat.drafts;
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
    for (SeatId index = 0; index < static_cast<SeatId>(carried.seats.size()); ++index) {
        Seat seat = carried.seats[index];
        const bool defends = index < max_partners;
        if (!defends && !(world_.setup().versus && seat.is_taken())) continue;
        if (index == world_.seats.size()) world_.seats.emplace_back();
        const Seat fresh = fresh_seat(index);
        if (!defends || seat.cards.empty() || !std::ranges::all_of(seat.cards, draftable))
            seat.cards = fresh.cards;
        for (Card& card : seat.cards) card = {card.type};
        seat.team = fresh.team;
        seat.gold = fresh.gold;
        seat.hurrying = seat.calling = false;
        world_.seats[index] = std::move(seat);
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
        Entity& unit = world_.spawn(conjure.type, team_of(kind), conjure.at);
        unit.owner = conjure.owner;
        unit.credit = world_.credit_for(conjure.owner, conjure.type);
    }
}

}  // namespace lanekeep
