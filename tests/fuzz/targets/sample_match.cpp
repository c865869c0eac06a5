#include "tests/fuzz/targets/sample_match.hpp"

#include "tests/fuzz/targets/targets.hpp"
#include "tests/support/random_play.hpp"

namespace lanekeep {

SampleMatch::SampleMatch(const Pack& pack) : match({pack.catalog, pack.levels.front(), 2, 1}) {
    const World& world = match.world();
    for (SeatId seat = 0; seat < (world.setup().versus ? max_seats : max_partners); ++seat)
        match.perform(Sat{seat, "Bot"});
    start = {.setup = world.shared_setup(), .view = world.view()};
    SnapshotLog log(world, 0);
    for (Random random; steps.size() < 20; steps.push_back(log.seal())) {
        std::ignore = match.attempt(Played{0, random_command(random, world.setup(), log.view())});
        log.record(world);
        for (int tick = 0; tick < 10 && world.phase() == Phase::playing; ++tick) {
            match.advance();
            log.record(world);
        }
    }
}

const std::vector<SampleMatch>& sample_matches() {
    static const auto matches = [] {
        std::vector<SampleMatch> played;
        for (const auto& [text, pack] : sample_packs()) played.emplace_back(*pack);
        return played;
    }();
    return matches;
}

}  // namespace lanekeep
