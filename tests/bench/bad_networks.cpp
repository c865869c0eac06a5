#include <fmt/core.h>

#include <map>

#include "client/bot/strategy/autoplayer.hpp"
#include "client/player/timeline.hpp"
#include "tests/bench/benchmarks.hpp"
#include "tests/support/rig.hpp"
#include "tests/support/stormy_match.hpp"

namespace lanekeep {
namespace {

/// Watches a match as a window would, and measures what it would draw.
class Viewer : public PlayerListener {
public:
    explicit Viewer(Rig::Client& client)
        : client_(client), timeline_(client.player.replica().state(), now()) {
        client.also_tell = this;
    }

    std::vector<double> jumps;       ///< The longest of each frame, in units.
    std::vector<double> lags;        ///< In ms.
    std::vector<double> overshoots;  ///< Of each arrow that hit, in units.

    void on_step(const Step& step) override { timeline_.add(step, now()); }
    void on_keyframe(const Keyframe& keyframe) override { timeline_ = Timeline(keyframe, now()); }

    void frame() {
        timeline_.advance(now(), [&](const Change& change) { note_hit(change); });
        const Setup& setup = timeline_.setup();
        std::map<EntityId, Distance> drawn;
        double longest = 0;
        for (const Seen& entity : timeline_.view().entities) {
            const Distance x = drawn[entity.id] =
                entity.motion.position_at(timeline_.moment(), setup.field).x;
            if (setup.type_of(entity).kind != Kind::goblin || !drawn_.contains(entity.id)) continue;
            longest = std::max(longest, plain(std::abs(x - drawn_[entity.id])));
        }
        drawn_ = std::move(drawn);
        jumps.push_back(longest);
        lags.push_back(
            static_cast<double>(moment_of(timeline_.newest_tick()) - timeline_.moment()));
    }

private:
    [[nodiscard]] Instant now() const { return client_.rig.network.now(); }

    void note_hit(const Change& change) {
        const auto* removal = std::get_if<Removal>(&change);
        if (removal == nullptr || removal->fate != Fate::struck || !drawn_.contains(removal->id))
            return;
        const View& view = timeline_.view();
        const Point hit =
            view.find(removal->id)->motion.position_at(view.now(), timeline_.setup().field);
        overshoots.push_back(std::max(plain(drawn_[removal->id] - hit.x), 0.0));
    }

    Rig::Client& client_;
    Timeline timeline_;
    std::map<EntityId, Distance> drawn_;
};

void watch(const SharedPack& pack, const char* level, bool played) {
    std::vector<double> jumps;
    std::vector<double> lags;
    std::vector<double> overshoots;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Rig rig(pack, {}, seed);
        rig.checking = false;
        rig.period = Elapsed(1s) / 240;
        rig.network.set_weather({.loss_percent = 10, .delay = 90ms, .jitter = 20ms});
        Rig::Client& client = rig.join({{.level = level, .seed = seed}});
        Viewer viewer(client);
        Autoplayer autoplayer(strategies.front());
        while (client.view().tick < board_ticks / 3 && !is_over(client.view().phase())) {
            rig.run(4 * rig.period);
            viewer.frame();
            const auto move =
                played ? autoplayer.next(client.player.replica().state(), 0) : std::nullopt;
            if (move) client.player.send(std::get<Command>(*move));
        }
        std::ranges::copy(viewer.jumps, std::back_inserter(jumps));
        std::ranges::copy(viewer.lags, std::back_inserter(lags));
        std::ranges::copy(viewer.overshoots, std::back_inserter(overshoots));
    }
    const auto smooth =
        static_cast<double>(std::ranges::count_if(jumps, [](double jump) { return jump <= 4; }));
    fmt::print("  {:10}{:12.3f}{:12.1f}{:12.0f}{:12.0f}{:16.1f}{:12.1f}\n", level,
               100 * smooth / static_cast<double>(jumps.size()), percentile(jumps, 1),
               percentile(lags, 0.5), percentile(lags, 1), percentile(overshoots, 0.99),
               percentile(overshoots, 1));
}

}  // namespace

void bench_smoothness(const SharedPack& pack) {
    fmt::print(
        "\nThe picture at 60 Hz over a 200 ms round trip with 10% loss: goblins' jumps in a frame "
        "(units),\n"
        "its lag behind the newest step (ms), and how far arrows are drawn past their hit "
        "(units)\n");
    fmt::print("  {:10}{:>12}{:>12}{:>12}{:>12}{:>16}{:>12}\n", "level", "% within 4", "worst jump",
               "median lag", "worst lag", "overshoot, 99%", "worst");
    watch(pack, "light", false);
    watch(pack, "heavy", false);
    watch(pack, "meadow-3", true);
}

void bench_downloads(const SharedPack& pack) {
    fmt::print("\nA server's art over a 100 ms round trip, in seconds\n  {:>8}{:>12}{:>16}\n", "kB",
               "no loss", "5% loss");
    for (const int sprites : {40, 400}) {
        auto with_art = std::make_shared<Pack>(*pack);
        for (int sprite = 0; sprite < sprites; ++sprite)
            with_art->own_art.push_back({fmt::format("s{}", sprite), std::string(10'000, ' ')});
        const std::size_t bytes = encode(with_art->own_art).size();
        const auto seconds = [&](int loss_percent) {
            Rig rig(with_art);
            rig.checking = false;
            Player& player = rig.join({{.level = "light"}}).player;
            rig.network.set_weather({.loss_percent = loss_percent, .delay = 50ms});
            const Instant began = rig.network.now();
            player.fetch_art(bytes);
            if (!rig.run_until([&] { return player.art().size() == bytes; }, 10min))
                throw std::logic_error("the art never came");
            return in_seconds(rig.network.now() - began);
        };
        fmt::print("  {:8}{:12.1f}{:16.1f}\n", bytes / thousand, seconds(0), seconds(5));
    }
}

void bench_storms(const SharedPack& /*pack*/) {
    constexpr std::uint64_t matches = 1000;
    StormReport total;
    int failures = 0;
    for (std::uint64_t seed = 0; seed < matches; ++seed) {
        const StormReport report = play_stormy_match(seed);
        if (!report.failure.empty() && ++failures <= 10)
            fmt::print("  seed {}: {}\n", seed, report.failure);
        total.steps_checked += report.steps_checked;
        total.commands += report.commands;
        total.reconnects += report.reconnects;
    }
    fmt::print(
        "\n{} matches on a stormy network: {} failed; {} steps compared, {} commands, {} "
        "reconnects\n",
        matches, failures, total.steps_checked, total.commands, total.reconnects);
    if (failures != 0) throw std::runtime_error("a stormy match went wrong");
}

}  // namespace lanekeep
