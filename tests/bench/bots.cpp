#include <fmt/core.h>

#include "client/bot/balance/trial.hpp"
#include "client/bot/pipe/pipe.hpp"
#include "client/bot/play/verify.hpp"
#include "client/replay/playhead.hpp"
#include "shared/protocol/validity.hpp"
#include "tests/bench/benchmarks.hpp"
#include "tests/support/packs.hpp"
#include "tests/support/scratch.hpp"

namespace lanekeep {
namespace {

/// The heavy board, with its goblins coming round ten times, and defenders that last that long.
SharedPack ten_times_as_long(const Pack& pack) {
    Level level = *pack.find_level("heavy");
    const std::vector<Spawn> once = level.spawns;
    for (int round = 1; round < 10; ++round) {
        for (Spawn spawn : once) {
            spawn.time += round * once.back().time;
            level.spawns.push_back(spawn);
        }
    }
    std::vector<UnitType> types(pack.catalog->authored().begin(), pack.catalog->authored().end());
    for (UnitType& type : types) {
        if (type.kind == Kind::defender) type.health = ranges::health.max;
    }
    Pack longer = pack;
    longer.catalog = std::make_shared<const Catalog>(std::move(types));
    longer.levels = {std::make_shared<const Level>(std::move(level))};
    return std::make_shared<const Pack>(std::move(longer));
}

void measure_replay(const SharedPack& pack, const char* board, const char* label) {
    const Scratch folder;
    const FilePath file = folder.path() / "match";
    Party party(open_offline_table(pack), {.join = {.level = board, .seed = 1}, .record = file});
    party.chairs.front().wait(last_tick, {});
    party.leave();

    const double opening = cpu_seconds([&] { std::ignore = Replay::open(file); });
    const Replay replay = Replay::open(file);
    Playhead playhead(replay);
    Random random;
    std::vector<double> seeks(300);
    for (double& seek : seeks)
        seek = wall_ms([&] { playhead.seek(random.below(static_cast<int>(replay.end()))); });
    const double verifying = wall_ms([&] {
        if (verify(replay, *pack)) throw std::logic_error("a replay did not verify");
    });
    fmt::print("  {:12}{:10.0f}{:10.0f}{:10.1f}{:14.2f}{:10.0f}\n", label, plain(replay.end()),
               static_cast<double>(std::filesystem::file_size(file)) / thousand, opening * thousand,
               percentile(seeks, 1), verifying);
}

}  // namespace

void bench_replays(const SharedPack& pack) {
    fmt::print("\nReplays of whole matches\n  {:12}{:>10}{:>10}{:>10}{:>14}{:>10}\n", "board",
               "seconds", "kB", "open ms", "worst seek ms", "verify ms");
    measure_replay(pack, "light", "light");
    measure_replay(pack, "heavy", "heavy");
    measure_replay(ten_times_as_long(*pack), "heavy", "heavy x10");
}

void bench_bots(const SharedPack& pack) {
    constexpr int requests = 4000;
    fmt::print(
        "\nThe pipe's own work: requests per CPU second, each a wait of one tick and its state\n");
    for (const char* board : {"light", "heavy"}) {
        const double seconds = cpu_seconds([&] {
            Party party(open_offline_table(pack), {{.level = board, .seed = 1}});
            Pipe pipe(party);
            for (int count = 0; count < requests; ++count)
                std::ignore = pipe.answer(R"({"do": "wait", "seconds": 0.05})");
        });
        fmt::print("  {:8}{:12.0f}\n", board, requests / seconds);
    }
    fmt::print(
        "\nA two-seat match of meadow-3, as balance plays it: game seconds per CPU second\n");
    for (const StrategyKind& strategy : strategies) {
        Moment played = 0;
        const double seconds = cpu_seconds(
            [&] { played = run_trial({built_in_pack(), "meadow-3", &strategy, 2}, 1).time; });
        fmt::print("  {:8}{:12.0f}\n", strategy.name, plain(played) / seconds);
    }
}

}  // namespace lanekeep
