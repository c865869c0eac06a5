#include "tests/support/stormy_match.hpp"

#include <array>
#include <set>

#include "tests/support/packs.hpp"
#include "tests/support/random_play.hpp"
#include "tests/support/rig.hpp"

namespace lanekeep {
namespace {

struct Gambler {
    Rig::Client& client;
    std::size_t sent = 0;
    Instant mended_at;

    void act(Random& random, Instant now, bool storming) {
        if (now >= mended_at) client.link.cut(false, false);
        if (!storming) return;
        if (now >= mended_at && random.below(150) == 0) {
            const int directions = 1 + random.below(3);
            client.link.cut((directions & 1) != 0, (directions & 2) != 0);
            mended_at = now + 100ms * random.below(60);
        }
        if (random.below(400) == 0) client.link.change_address();
        if (!random.percent(25)) return;
        client.player.send(random_command(random, *client.player.replica().setup(), client.view()));
        ++sent;
    }

    [[nodiscard]] bool done() const {
        return is_over(client.view().phase()) && client.answers.size() >= sent;
    }
};

/// Counts, from the server's own world, the defenders that each seat has had.
struct Placements {
    std::array<std::set<EntityId>, max_seats> ids;

    void note(const World& world) {
        for (const Entity& entity : world.entities) {
            if (entity.owner != no_seat) ids.at(entity.owner).insert(entity.id);
        }
    }
};

std::string judge(const Gambler& gambler, const Placements& placements) {
    const Rig::Client& client = gambler.client;
    if (const auto why = client.goodbye()) return "a client ended: " + std::string(name_of(*why));
    if (!gambler.done()) return "the match did not end, or a command went unanswered";
    if (client.player.replica().mismatches() != 0) return "a checksum differed";
    std::set<Ticket> answered;
    std::size_t placed = 0;
    for (const Answer& answer : client.answers) {
        if (!answered.insert(answer.ticket).second) return "a command was answered twice";
        if (!answer.verdict && std::holds_alternative<Place>(answer.command)) ++placed;
    }
    if (placed != placements.ids.at(client.player.seat()).size())
        return "placements differ from those accepted";
    return "";
}

}  // namespace

StormReport play_stormy_match(std::uint64_t seed) {
    Random random{seed};
    Rig rig(pack_from(random_pack(random)), {}, seed);
    const auto [first, second] = rig.pair(seed);
    rig.network.set_weather({.loss_percent = random.below(31),
                             .duplicate_percent = random.below(20),
                             .delay = 1ms * random.below(251),
                             .jitter = 1ms * random.below(100)});

    std::array<Gambler, 2> gamblers{{{first}, {second}}};
    Placements placements;
    rig.on_sealed = [&](const World& world) { placements.note(world); };
    for (int turn = 0; turn < 6000 && !(gamblers[0].done() && gamblers[1].done()); ++turn) {
        // They stop in the end, or their defenders could hold the goblins off for ever.
        const bool storming = turn < 900 && !is_over(rig.world().phase());
        for (Gambler& gambler : gamblers) gambler.act(random, rig.network.now(), storming);
        rig.run(100ms);
    }

    StormReport report{.steps_checked = rig.steps_checked};
    if (rig.steps_differing != 0) report.failure = "a replica differed from the server's view";
    for (const Gambler& gambler : gamblers) {
        if (report.failure.empty()) report.failure = judge(gambler, placements);
        report.commands += static_cast<int>(gambler.sent);
        report.reconnects += gambler.client.player.traffic().reconnects;
    }
    return report;
}

}  // namespace lanekeep
