#include "server/match/waves.hpp"

#include "server/match/spawner.hpp"
#include "shared/protocol/rules.hpp"

namespace lanekeep {
namespace {

constexpr std::size_t most_drawn = 500;
constexpr Duration breather = 3_s;

/// By weight, among those that the budget can still pay for.
std::vector<Spawn> spend_budget(World& world, const MatchPlan& plan, int number) {
    const Level& level = *plan.level;
    const Wave& wave = level.waves[number - 1];
    std::int64_t left =
        std::int64_t{wave.budget} * (world.two_are_playing() ? level.for_two : thousand) / thousand;
    const auto weight_of = [&](const PoolEntry& entry) {
        return entry.from_wave <= number && (*plan.catalog)[entry.goblin].cost <= left
                   ? entry.weight
                   : 0;
    };
    std::vector<Spawn> drawn;
    while (drawn.size() < most_drawn) {
        int total = 0;
        for (const PoolEntry& entry : level.pool) total += weight_of(entry);
        if (total == 0) break;
        int ticket = world.random.below(total);
        const auto entry = std::ranges::find_if(
            level.pool, [&](const PoolEntry& one) { return (ticket -= weight_of(one)) < 0; });
        left -= (*plan.catalog)[entry->goblin].cost;
        drawn.push_back({.goblin = entry->goblin});
    }
    for (std::size_t index = 0; index < drawn.size(); ++index)
        drawn[index].time = static_cast<Duration>(wave.spread * index / drawn.size());
    return drawn;
}

void preview(World& world, const std::vector<Spawn>& spawns, Difficulty difficulty) {
    auto& coming = world.standing.course.coming;
    coming = {};
    for (const Spawn& spawn : spawns) {
        if (!spawn.comes(world.two_are_playing(), difficulty)) continue;
        auto* place = std::ranges::find_if(coming, [&](const Course::Coming& one) {
            return one.count == 0 || one.goblin == spawn.goblin;
        });
        if (place != coming.end())
            *place = {spawn.goblin, static_cast<std::uint16_t>(place->count + 1)};
    }
}

}  // namespace

void Waves::prepare_next(World& world, const MatchPlan& plan, Moment starts) {
    Course& course = world.standing.course;
    next_.clear();
    course.next_wave_at.reset();
    if (course.wave < world.setup().waves) {
        next_ = spend_budget(world, plan, course.wave + 1);
        std::ranges::copy(plan.level->waves[course.wave].spawns, std::back_inserter(next_));
        const Duration warning =
            world.setup().is_big(course.wave + 1) ? Course::big_wave_warning : 0;
        course.next_wave_at = tick_of(std::max(starts, world.now() + warning));
    }
    preview(world, next_, plan.difficulty);
}

void Waves::start_next(World& world, const MatchPlan& plan) {
    Duration last = 0;
    for (const Spawn& spawn : next_) {
        if (!spawn.comes(world.two_are_playing(), plan.difficulty)) continue;
        under_way_.push_back({world.now() + spawn.time, spawn});
        last = std::max(last, spawn.time);
    }
    std::ranges::stable_sort(under_way_, std::greater{}, &Due::moment);
    for (Seat& seat : world.seats) seat.calling = false;
    const Wave& wave = plan.level->waves[world.standing.course.wave++];
    prepare_next(world, plan, world.now() + last + wave.deadline);
}

void Waves::run(World& world, const MatchPlan& plan) {
    if (world.setup().waves == 0) return;
    Course& course = world.standing.course;
    if (course.wave == 0 && !course.next_wave_at) prepare_next(world, plan, plan.level->first_wave);
    if (course.next_wave_at && world.tick >= *course.next_wave_at) start_next(world, plan);
    for (; !under_way_.empty() && under_way_.back().moment <= world.now() && !world.is_crowded();
         under_way_.pop_back()) {
        bring(world, under_way_.back().spawn, plan.difficulty);
    }
    // Nobody waits for a spawn that a partner's coming or going has called off.
    const auto still_comes = [&](const Due& due) {
        return due.spawn.comes(world.two_are_playing(), plan.difficulty);
    };
    if (std::ranges::none_of(under_way_, still_comes)) under_way_.clear();
    if (course.wave > 0 && course.next_wave_at && under_way_.empty() &&
        !world.has_marching_goblins()) {
        const Duration pause =
            world.setup().is_big(course.wave + 1) ? Course::big_wave_warning : breather;
        course.next_wave_at = std::min(*course.next_wave_at, world.tick + tick_of(pause));
    }
}

void Waves::answer_calls(World& world, const MatchPlan& plan) {
    const auto next_wave_at = world.standing.course.next_wave_at;
    if (world.setup().waves == 0 || !next_wave_at || world.phase() != Phase::playing) return;
    preview(world, next_, plan.difficulty);  // A partner may have come or gone.
    const auto calls = [](const Seat& seat) {
        return seat.presence == Presence::here && seat.calling;
    };
    const auto holds_back = [](const Seat& seat) {
        return seat.team == Team::defenders && seat.has_person() && !seat.calling;
    };
    if (std::ranges::none_of(world.seats, calls) || std::ranges::any_of(world.seats, holds_back))
        return;

    const std::int64_t bonus =
        moment_of(*next_wave_at - world.tick) * plan.level->call_bonus / thousand / thousand;
    pay_out(world.seats,
            {.team = Team::defenders,
             .value = static_cast<Gold>(std::clamp<std::int64_t>(bonus, 0, ranges::gold.max))});
    start_next(world, plan);
}

}  // namespace lanekeep
