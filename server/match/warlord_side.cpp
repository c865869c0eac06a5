#include "server/match/warlord_side.hpp"

#include "server/match/commands.hpp"
#include "shared/protocol/rules.hpp"

namespace lanekeep {
namespace {

constexpr Tick between_decisions = tick_of(500_ms);

void count_waves(World& world, const EndlessSpec& endless) {
    Course& course = world.standing.course;
    if (!course.next_wave_at || world.tick < *course.next_wave_at) return;
    if (!course.truce && course.wave % endless.waves_per_round == 0) {
        course.truce = true;
        course.next_wave_at.reset();
        return;
    }
    ++course.wave;
    course.truce = false;
    course.next_wave_at = world.tick + tick_of(endless.wave_length);
    world.standing.progress = static_cast<std::uint8_t>(
        100 * ((course.wave - 1) % endless.waves_per_round + 1) / endless.waves_per_round);
}

}  // namespace

void WarlordSide::run(World& world, const Level& level, const WarlordSpec& spec) {
    Course& course = world.standing.course;
    if (spec.endless) {
        count_waves(world, *spec.endless);
    } else {
        course.truce =
            world.now() < spec.delay || (spec.time_limit && world.now() >= *spec.time_limit);
    }
    if (world.tick % tick_of(1_s) == 0 && !course.truce) pay(world, level, spec);
    if (world.tick % between_decisions != 0 || world.seats[warlord_seat].presence == Presence::here)
        return;

    const std::optional<Command> command = computer_.decide(world.setup(), world.view());
    if (command && !check(world.setup(), world, warlord_seat, *command))
        carry_out(world, level, warlord_seat, *command);
    course.mood = computer_.mood();
}

void WarlordSide::pay(World& world, const Level& level, const WarlordSpec& spec) {
    const std::int64_t income =
        std::min<std::int64_t>(spec.income + spec.growth * (world.now() / 1_s) / 60,
                               std::int64_t{ranges::gold.max} * thousand);
    unpaid_ += income * (world.two_are_playing() ? level.for_two : thousand) / thousand;
    add_gold(world.seats[warlord_seat],
             static_cast<Gold>(std::min<std::int64_t>(unpaid_ / thousand, ranges::gold.max)));
    unpaid_ %= thousand;
}

bool WarlordSide::round_is_over(const World& world) {
    return world.setup().goal == Goal::endure && !world.standing.course.next_wave_at &&
           !world.has_marching_goblins();
}

void WarlordSide::begin_round(World& world, const WarlordSpec& spec) {
    world.standing.course.truce = true;
    if (!spec.endless) return;
    world.standing.course.next_wave_at = world.tick + tick_of(spec.delay);
    world.standing.progress = 0;
}

Factor WarlordSide::toughness(const World& world, const Level& level) {
    constexpr std::int64_t most = 1'000'000 * std::int64_t{thousand};
    if (!level.warlord || !level.warlord->endless) return thousand;
    const EndlessSpec& endless = *level.warlord->endless;
    std::int64_t factor = thousand;
    for (int round = world.standing.course.waves_survived() / endless.waves_per_round;
         round > 0 && factor < most; --round) {
        factor = std::min(factor * endless.toughening / thousand, most);
    }
    return static_cast<Factor>(factor);
}

}  // namespace lanekeep
