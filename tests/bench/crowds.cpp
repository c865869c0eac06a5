#include <fmt/format.h>

#include "client/bot/pipe/pipe.hpp"
#include "server/match/match.hpp"
#include "tests/bench/benchmarks.hpp"
#include "tests/support/packs.hpp"

namespace lanekeep {
namespace {

constexpr Tick crowd_ticks = tick_of(60_s);

/// The largest field. Every `tenths` adds 12 archers and 120 goblins, who are all on it within 20
/// s.
SharedPack crowded_pack(int tenths) {
    std::vector<std::string> placed;
    std::vector<std::string> spawns;
    placed.reserve(std::size_t{12} * tenths);
    spawns.reserve(std::size_t{120} * tenths);
    for (int index = 0; index < 12 * tenths; ++index)
        placed.push_back(
            fmt::format(R"({{"defender": "bow", "row": {}, "col": {}}})", index % 8, index / 8));
    for (int index = 0; index < 120 * tenths; ++index)
        spawns.push_back(fmt::format(R"({{"goblin": "g", "row": {}, "time": {:.2f}}})", index % 8,
                                     index / 8.0 / tenths));
    return pack_from(
        {.defenders = R"([{"name": "bow", "cost": 0, "health": 1000000,
        "shooter": {"interval": 0.6, "onHit": {"slow": {"factor": 0.8, "seconds": 1}}}}])",
         .goblins = R"([{"name": "g", "health": 5000, "speed": 15, "attack": 1}])",
         .level = fmt::format(R"({{"rows": 8, "columns": 20, "placed": [{}], "spawns": [{}]}})",
                              fmt::join(placed, ","), fmt::join(spawns, ","))});
}

}  // namespace

void bench_crowds(const SharedPack& /*pack*/) {
    fmt::print(
        "\nCrowds, over 60 s: nanoseconds for each entity and tick\n  {:>14}{:>14}{:>20}{:>12}\n",
        "most entities", "rules alone", "through the pipe", "in a look");
    for (const int tenths : {1, 3, 10}) {
        const SharedPack pack = crowded_pack(tenths);
        double entity_ticks = 0;
        std::size_t most = 0;
        const double rules = cpu_seconds([&] {
            Match match({pack->catalog, pack->levels.front(), 1, 1});
            match.perform(Sat{0, "Bench"});
            entity_ticks = 0;
            for (Tick tick = 0; tick < crowd_ticks; ++tick) {
                match.advance();
                entity_ticks += static_cast<double>(match.world().entities.size());
                most = std::max(most, match.world().entities.size());
            }
        });
        std::optional<Party> party;
        const double piped = cpu_seconds([&] {
            party.emplace(open_offline_table(pack), PartyPlan{{.seed = 1}});
            party->chairs.front().wait(crowd_ticks, {});
        });
        if (!party) continue;
        Pipe pipe(*party);
        const double look = cpu_seconds([&] { std::ignore = pipe.answer(R"({"do": "look"})"); });
        const auto shown = static_cast<double>(party->chairs.front().look().view.entities.size());
        fmt::print("  {:14}{:14.1f}{:20.1f}{:12.0f}\n", most, 1e9 * rules / entity_ticks,
                   1e9 * piped / entity_ticks, 1e9 * look / shown);
    }
}

}  // namespace lanekeep
