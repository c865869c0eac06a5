#include "client/bot/swarm/swarm.hpp"

#include <spdlog/spdlog.h>

#include "client/bot_program/options.hpp"
#include "client/bot_program/subcommands.hpp"
#include "shared/program/program.hpp"
#include "shared/program/progress.hpp"
#include "shared/program/weather_options.hpp"
#include "shared/support/text.hpp"

namespace lanekeep {
namespace {

struct SwarmOptions {
    std::optional<Invite> invite;
    double seconds = 0;
    bool json = false;
    SwarmPlan plan{
        .player = {.join = {.name = "Bot", .seats = max_partners, .drafts = true}, .patience = 10s},
        .launched = Clock::now()};
};

int swarm(SwarmOptions options) {
    catch_stop_signals();
    SwarmPlan& plan = options.plan;
    const Invite invite = options.invite.value_or(Invite{});
    const auto address = resolve(invite.host, invite.port);
    if (!address) throw Disconnected(Goodbye::unknown_host);
    plan.server = *address;
    plan.player.server_key = invite.key;
    plan.player.join.level = printable(plan.player.join.level, max_characters(Text::name));
    plan.duration = from_seconds(options.seconds);

    std::optional<ProgressLine> progress(std::in_place);
    const SwarmFigures figures = run_swarm(plan, [&](const SwarmFigures& so_far) {
        progress->show(so_far.progress());
        return !stop_requested() && !output_is_broken();
    });
    progress.reset();
    say(options.json ? figures.json() : std::string(trimmed(figures.table())));
    if (!figures.ok()) spdlog::error("{}", figures.complaint());
    return figures.ok() ? 0 : 1;
}

}  // namespace

Action declare_swarm(CLI::App& app) {
    const auto options = std::make_shared<SwarmOptions>();
    SwarmPlan& plan = options->plan;
    Join& join = plan.player.join;
    add_connect(app, options->invite)->required();
    app.add_option("--matches", plan.matches, "Matches at once, of two bots each")
        ->type_name("N")
        ->check(CLI::Range(1, SwarmPlan::most_matches))
        ->required();
    app.add_option("--seconds", options->seconds, "How long to run, from the launch")
        ->type_name("S")
        ->check(CLI::Range(0.1, 1e7))
        ->required();
    app.add_option("--level", join.level, "The level that they play, again and again")
        ->type_name("ID")
        ->required();
    add_strategy(app, [&plan](const StrategyKind& strategy) { plan.strategy = &strategy; });
    add_difficulty(app, [&join](Difficulty difficulty) { join.difficulty = difficulty; });
    add_seed(app, join.seed, "The first match's seed; each later match has the next");
    add_password(app, join.password);
    app.add_flag("--json", options->json, "Report as one line of JSON");
    declare_weather(app, plan.weather);
    return [options] { return swarm(*options); };
}

}  // namespace lanekeep
