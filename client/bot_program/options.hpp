#pragma once

#include <CLI/CLI.hpp>

#include "client/bot/strategy/strategy.hpp"
#include "client/bot/table/party.hpp"
#include "shared/program/match_options.hpp"
#include "shared/program/program.hpp"

namespace lanekeep {

/// Options that more than one subcommand has.
CLI::Option* add_seed(CLI::App& app, std::optional<std::uint64_t>& seed, const char* help);
CLI::Option* add_connect(CLI::App& app, std::optional<Invite>& invite);

/// `take` is called for each that is named.
CLI::Option* add_strategy(CLI::App& app, std::function<void(const StrategyKind&)> take);
CLI::Option* add_difficulty(CLI::App& app, std::function<void(Difficulty)> take);

/// What `pipe` and `play` call MATCH.
struct MatchOptions {
    bool offline = false;
    std::optional<Invite> invite;
    std::string room;
    std::string pack;
    std::string level;
    int seats = 1;
    std::string profile;
    std::string record;
    double patience = in_seconds(empty_room_kept_for);
    Weather weather;
    PartyPlan party{.join = {.name = "Bot"}};

    void declare(CLI::App& app);
    /// A seat that no profile could reclaim must not be kept, or the partner would wait for nobody.
    [[nodiscard]] std::unique_ptr<DeferredStop> leave_on_signals() const {
        return invite && profile.empty() ? std::make_unique<DeferredStop>() : nullptr;
    }
    [[nodiscard]] Party seat() const;
};

}  // namespace lanekeep
