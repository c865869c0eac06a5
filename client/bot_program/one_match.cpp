// `pipe` and `play`.
#include <spdlog/spdlog.h>

#include <iostream>

#include "client/bot/pipe/json_line.hpp"
#include "client/bot/pipe/pipe.hpp"
#include "client/bot/pipe/replies.hpp"
#include "client/bot/play/play.hpp"
#include "client/bot_program/options.hpp"
#include "client/bot_program/subcommands.hpp"

namespace lanekeep {
namespace {

struct PlayOptions : MatchOptions {
    const StrategyKind* strategy = strategies.data();
    const StrategyKind* partner = nullptr;
    bool json = false;
};

int play(const PlayOptions& options) {
    if (options.partner != nullptr &&
        (options.seats < 2 || !(options.offline || options.party.fills_room)))
        throw CLI::ValidationError("--idle-partner", "needs --seats 2, and --offline or --fill");
    const auto farewell = options.leave_on_signals();
    Party party = options.seat();
    say(seated_json(party.chairs.front()));
    Moment next_report = 0;
    const Outcome outcome = play_to_the_end(
        party, *options.strategy,
        [&](const Keyframe& state, auto /*events*/) {
            if (options.json || options.offline || state.view.now() < next_report) return;
            next_report = state.view.now() + 10_s;
            spdlog::info("{}", progress_line(*state.setup, state.view));
        },
        options.partner);
    party.leave();

    JsonLine line;
    line.add("phase", name_of(outcome.phase))
        .add("time", JsonLine::Real{outcome.time})
        .add("castle", outcome.hearts);
    line.add("accepted", outcome.accepted).add("refused", outcome.refused);
    if (outcome.waves) line.add("waves", *outcome.waves);
    if (outcome.heard.seed) line.add("seed", *outcome.heard.seed);
    if (!is_over(outcome.phase))
        line.add("ok", false)
            .add("why", "stalemate")
            .add("message", "the match has long gone nowhere");
    say(line.finish());
    return is_over(outcome.phase) ? 0 : 1;
}

}  // namespace

Action declare_pipe(CLI::App& app) {
    const auto options = std::make_shared<MatchOptions>();
    options->declare(app);
    Join& join = options->party.join;
    auto* lobby = app.add_flag("--lobby", join.drafts,
                               "Stay in the lobby, to draft, until the script says \"ready\"");
    app.add_flag_callback(
           "--spectate", [&join] { join.role = Join::Role::spectator; }, "Only watch")
        ->needs("--connect")
        ->excludes(lobby, "--fill", "--level");
    return [options] {
        const auto farewell = options->leave_on_signals();
        Party party = options->seat();
        say(seated_json(party.chairs.front()));
        Pipe(party).run(std::cin, std::cout);
        party.leave();
        return 0;
    };
}

Action declare_play(CLI::App& app) {
    const auto options = std::make_shared<PlayOptions>();
    options->declare(app);
    options->party.join.drafts = true;
    add_strategy(
        app, [&chosen = options->strategy](const StrategyKind& strategy) { chosen = &strategy; });
    app.add_flag_callback(
        "--idle-partner", [&partner = options->partner] { partner = idle_strategy; },
        "The second seat does nothing");
    app.add_flag("--json", options->json, "Print nothing but JSON");
    return [options] { return play(*options); };
}

}  // namespace lanekeep
