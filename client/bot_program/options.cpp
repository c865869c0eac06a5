#include "client/bot_program/options.hpp"

#include "shared/net/crypto.hpp"
#include "shared/program/program.hpp"
#include "shared/program/weather_options.hpp"
#include "shared/protocol/room_code.hpp"
#include "shared/support/text.hpp"

namespace lanekeep {
namespace {

/// `take` is given the position of each name that is chosen.
CLI::Option* add_choice(CLI::App& app, const char* flag, const std::vector<std::string>& names,
                        const char* help, std::function<void(std::size_t)> take) {
    return app.add_option(flag)
        ->description(help)
        ->transform(CLI::IsMember(names, CLI::ignore_case))
        ->each([names, take = std::move(take)](const std::string& name) {
            take(std::ranges::find(names, name) - names.begin());
        });
}

}  // namespace

/// A number beyond 64 bits wraps, so that any whole number is a seed.
CLI::Option* add_seed(CLI::App& app, std::optional<std::uint64_t>& seed, const char* help) {
    const auto read = [&seed](const std::string& digits) {
        if (digits.empty() || digits.find_first_not_of("0123456789") != std::string::npos) {
            throw CLI::ValidationError("--seed", "must be a whole number from 0");
        }
        std::uint64_t number = 0;
        for (const char digit : digits) number = number * 10 + (digit - '0');
        seed = number;
    };
    return app.add_option_function<std::string>("--seed", read, help)->type_name("N");
}

CLI::Option* add_connect(CLI::App& app, std::optional<Invite>& invite) {
    return add_invite(app, "--connect", invite, "A server, or a whole invite")
        ->type_name("HOST[:PORT]");
}

CLI::Option* add_strategy(CLI::App& app, std::function<void(const StrategyKind&)> take) {
    std::vector<std::string> names;
    names.reserve(strategies.size());
    for (const StrategyKind& strategy : strategies) names.emplace_back(strategy.name);
    return add_choice(app, "--strategy", names, "How the bots play",
                      [take = std::move(take)](std::size_t index) { take(strategies.at(index)); })
        ->default_str(names.front());
}

CLI::Option* add_difficulty(CLI::App& app, std::function<void(Difficulty)> take) {
    return add_choice(app, "--difficulty", {difficulty_names.begin(), difficulty_names.end()},
                      "How tough the goblins are",
                      [take = std::move(take)](std::size_t index) {
                          take(static_cast<Difficulty>(index));
                      })
        ->default_str("normal");
}

void MatchOptions::declare(CLI::App& app) {
    Join& join = party.join;
    auto* is_offline = app.add_flag("--offline", offline, "Play against a server in this process");
    auto* connect = add_connect(app, invite)->excludes(is_offline);
    auto* joins =
        app.add_option("--room", room, "Join this room")->type_name("CODE")->needs(connect);
    app.add_option("--level", level, "Make a room for this level; offline, it may be a file")
        ->type_name("ID|FILE")
        ->excludes(joins);
    add_pack(app, pack)->needs(is_offline);
    app.add_option("--seats", seats, "Defenders in the match")
        ->check(CLI::Range(1, int{max_partners}))
        ->capture_default_str()
        ->excludes(joins);
    app.add_flag("--fill", party.fills_room, "Take every seat of the new room, as offline")
        ->excludes(joins);
    add_seed(app, join.seed, "Fixes the match's random choices")->excludes(joins);
    add_difficulty(app, [&](Difficulty difficulty) {
        join.difficulty = difficulty;
    })->excludes(joins);
    add_choice(app, "--side", {team_names.begin(), team_names.end()},
               "In a versus level, whose seat to take; by default, the first free one",
               [&](std::size_t index) { join.side = static_cast<Team>(index); })
        ->needs(connect)
        ->excludes("--fill");
    add_password(app, join.password);
    app.add_option("--name", join.name, "What others see")->capture_default_str();
    app.add_option("--profile", profile, "Where to keep server keys and seat tokens")
        ->type_name("DIR");
    app.add_option("--record", record, "Write a replay; later matches go to FILE-2 and so on")
        ->type_name("FILE");
    app.add_option("--patience", patience, "Give up waiting in a lobby or pause after this long")
        ->type_name("SECONDS")
        ->check(CLI::Range(0.0, 86'400.0))
        ->capture_default_str();
    declare_weather(app, weather);
}

Party MatchOptions::seat() const {
    PartyPlan plan = party;
    plan.record = record;
    plan.patience = from_seconds(patience);
    Join& join = plan.join;
    join.name = printable(join.name, max_name_characters);
    join.level = printable(level, max_characters(Text::name));
    join.seats = static_cast<SeatId>(seats);
    if (offline) {
        if (level.empty()) throw CLI::RequiredError("--level");
        auto [content, level_id] = load_pack_and_level(pack, level);
        join.level = std::move(level_id);
        plan.fills_room = true;
        const std::uint64_t weather_seed = join.seed ? *join.seed : random_number();
        return {open_offline_table(std::move(content), weather, weather_seed), std::move(plan)};
    }
    if (!invite) throw CLI::RequiredError("--offline or --connect");
    join.room = room.empty() ? invite->room : room_code_as_typed(room);
    if (!join.room.empty() && (!level.empty() || join.seed || plan.fills_room))
        throw CLI::ValidationError("--connect",
                                   "names a room, so --level, --seed and --fill cannot apply");
    if (join.room.empty() && join.role == Join::Role::spectator) throw CLI::RequiredError("--room");
    if (join.room.empty() && level.empty()) throw CLI::RequiredError("--level or --room");
    OnlinePlan online{.invite = *invite, .weather = weather};
    if (!profile.empty()) online.profile.emplace(profile);
    return {
        open_online_table(std::move(online), [] { return stop_requested() || output_is_broken(); }),
        std::move(plan)};
}

}  // namespace lanekeep
