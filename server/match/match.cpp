#include "server/match/match.hpp"

#include "shared/protocol/rules.hpp"

namespace lanekeep {

Match::Match(MatchPlan plan)
    : plan_(std::move(plan)),
      world_(plan_.setup ? plan_.setup
                         : std::make_shared<const Setup>(Setup::of(plan_.catalog, *plan_.level)),
             plan_.seed),
      spawner_(plan_),
      warlord_(plan_.seed) {
    const Level& level = *plan_.level;
    for (SeatId seat = 0; seat < (level.warlord ? max_seats : plan_.seats); ++seat) {
        const bool awaited = seat == warlord_seat ? level.is_versus() : seat < plan_.seats;
        world_.seats.push_back(fresh_seat(seat));
        world_.seats.back().presence = awaited ? Presence::empty : Presence::unused;
    }
    populate();
}

Seat Match::fresh_seat(SeatId seat) const {
    const Level& level = *plan_.level;
    const WarlordSpec* warlord = seat == warlord_seat && level.warlord ? &*level.warlord : nullptr;
    Seat fresh{.gold = level.starting_gold};
    if (warlord != nullptr)
        fresh = {.name = "Warlord", .team = Team::goblins, .gold = warlord->starting_gold};
    for (const TypeId card : warlord != nullptr ? warlord->cards : level.cards)
        fresh.cards.push_back({.type = card});
    return fresh;
}

void Match::populate() {
    const Level& level = *plan_.level;
    const Distance middle = centre_of({.row = level.field.rows / 2}).y;
    world_.intervene([&] {
        Entity& castle = world_.spawn(level.castle, Team::defenders, {0, middle});
        castle.vitals.health = level.hearts * 1_hp;
        castle.solid = false;
        if (!level.warlord || !level.warlord->camp) return;
        // Within reach of a soldier in the last column.
        world_.spawn(*level.warlord->camp, Team::goblins, {level.field.edge() + 30_units, middle})
            .spans_lanes = true;
    });
    for (auto area = static_cast<AreaId>(level.area_count()); area-- > 0;) {
        world_.intervene([&] {
            if (level.area_count() > 1) Dormant::move_to(world_, area, nobody);
            for (const auto& [type, cell] : level.area(area).placed)
                world_.set_down(type, Team::defenders, cell);
            for (const auto& [type, cell] : level.area(area).lurking)
                world_.set_down(type, Team::goblins, cell);
        });
    }
}

void Match::start() {
    world_.standing.phase = Phase::playing;
    if (const auto& warlord = plan_.level->warlord) WarlordSide::begin_round(world_, *warlord);
    if (world_.tick > 0) return;
    spawner_.run(world_, plan_);
    waves_.run(world_, plan_);
    measure_progress();
}

void Match::advance() {
    if (world_.phase() != Phase::playing) return;
    world_.toughness = WarlordSide::toughness(world_, *plan_.level);
    world_.advance([&] { direct(); });
    measure_progress();
    judge();
}

void Match::direct() {
    spawner_.run(world_, plan_);
    waves_.run(world_, plan_);
    if (const auto& spec = plan_.level->warlord) warlord_.run(world_, *plan_.level, *spec);
}

void Match::measure_progress() {
    const Level& level = *plan_.level;
    const auto set = [&](std::int64_t part, std::int64_t whole) {
        world_.standing.progress =
            static_cast<std::uint8_t>(100 * std::clamp<std::int64_t>(part, 0, whole) / whole);
    };
    if (level.warlord && level.warlord->time_limit) {
        set(world_.now(), *level.warlord->time_limit);
    } else if (const Entity* camp =
                   world_.setup().goal == Goal::raze ? world_.find(camp_id) : nullptr) {
        const Hitpoints whole = world_.type_of(*camp).health;
        set(whole - camp->vitals.at(world_.now()).health, whole);
    } else if (world_.setup().goal == Goal::escort && level.waves.empty()) {
        set(world_.area(), static_cast<std::int64_t>(level.area_count()));
    } else if (!level.waves.empty()) {
        set(world_.standing.course.wave, std::ssize(level.waves));
    } else if (!level.spawns.empty() && !level.warlord) {
        set(static_cast<std::int64_t>(spawner_.past()), std::ssize(level.spawns));
    }
}

void Match::judge() {
    Standing& standing = world_.standing;
    Ending& ending = standing.course.ending;
    const Goal goal = world_.setup().goal;
    const auto& warlord = plan_.level->warlord;
    if (world_.castle().vitals.health == 0 || ending == Ending::ward_caught) {
        standing.phase = Phase::lost;
        return;
    }
    if (goal == Goal::raze && world_.find(camp_id) == nullptr) ending = Ending::camp_razed;
    const bool warlord_is_done =
        !warlord || (warlord->time_limit && world_.now() >= *warlord->time_limit);
    const bool held = goal != Goal::escort && warlord_is_done && spawner_.finished(world_) &&
                      waves_.finished(world_) && !world_.has_marching_goblins();
    if (held || ending != Ending::none) {
        standing = {.phase = Phase::won, .progress = 100, .course = standing.course};
    } else if (WarlordSide::round_is_over(world_)) {
        break_for_draft();
    }
}

void Match::break_for_draft() {
    world_.standing.phase = Phase::lobby;
    for (Seat& seat : world_.seats) {
        seat.ready = !seat.drafts || seat.team != Team::defenders;
        for (Card& card : seat.cards) card.ready_at = 0;
    }
    follow_seats();
}

void Match::follow_seats() {
    const auto any = [&](auto test) { return std::ranges::any_of(world_.seats, test); };
    const auto keeps_others_waiting = [&](const Seat& seat) {
        if (seat.presence == Presence::here) return !seat.ready;
        return world_.tick == 0 ? seat.presence != Presence::unused
                                : seat.presence == Presence::away;
    };
    Standing& standing = world_.standing;
    if (standing.phase == Phase::lobby && !any(keeps_others_waiting) &&
        anyone_defends(world_.seats))
        start();
    if (standing.phase == Phase::lobby || is_over(standing.phase)) return;

    const bool waiting = standing.paused_by != no_seat || !any(&Seat::has_person) ||
                         !anyone_defends(world_.seats) ||
                         any([](const Seat& seat) { return seat.presence == Presence::away; });
    standing.phase = waiting ? Phase::paused : Phase::playing;
    standing.double_speed = any(&Seat::has_person) && !any([](const Seat& seat) {
                                return seat.has_person() && !seat.hurrying;
                            });
}

}  // namespace lanekeep
