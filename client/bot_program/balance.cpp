#include <fmt/format.h>

#include <set>
#include <thread>

#include "client/bot/balance/study.hpp"
#include "client/bot_program/options.hpp"
#include "client/bot_program/subcommands.hpp"
#include "shared/program/program.hpp"
#include "shared/program/progress.hpp"

namespace lanekeep {
namespace {

struct BalanceOptions {
    std::string pack;
    std::vector<std::string> levels;
    std::vector<const StrategyKind*> strategies;
    std::vector<int> seats{1, 2};
    bool idle_partner = false;
    bool campaign = false;
    std::set<Difficulty> difficulties;
    std::size_t seeds = 20;
    std::optional<std::uint64_t> first_seed;
    unsigned jobs = std::max(std::thread::hardware_concurrency(), 1U);
    std::string out = "balance";
};

std::vector<PackAndLevel> levels_of(const BalanceOptions& options) {
    const auto pack = std::make_shared<const Pack>(load_pack(options.pack));
    std::vector<PackAndLevel> levels;
    for (const std::string& name : options.levels) {
        const auto known = pack->find_level(name);
        PackAndLevel level =
            known ? PackAndLevel{pack, known->id} : load_pack_and_level(options.pack, name);
        if (std::ranges::count(levels, level.level_id, &PackAndLevel::level_id) != 0) {
            throw CLI::ValidationError("--level", "two levels are called " + level.level_id);
        }
        levels.push_back(std::move(level));
    }
    if (!levels.empty()) return levels;
    const std::size_t count = pack->own_levels > 0 ? pack->own_levels : pack->levels.size();
    for (const auto& level :
         std::span(pack->levels).first(options.campaign ? pack->levels.size() : count)) {
        if (level->in_campaign || !options.campaign) levels.push_back({pack, level->id});
    }
    return levels;
}

StudyPlan plan_from(BalanceOptions options) {
    if (options.strategies.empty()) {
        for (const StrategyKind& strategy : strategies) options.strategies.push_back(&strategy);
    }
    if (options.difficulties.empty()) options.difficulties = {Difficulty::normal};
    StudyPlan plan{
        .first_seed = options.first_seed.value_or(0), .seeds = options.seeds, .jobs = options.jobs};
    for (const auto& [pack, level] : levels_of(options)) {
        for (const StrategyKind* strategy : options.strategies) {
            for (const Difficulty difficulty : options.difficulties) {
                for (const int seats : std::set(options.seats.begin(), options.seats.end())) {
                    plan.settings.push_back(
                        {pack, level, strategy, static_cast<SeatId>(seats), difficulty});
                }
            }
        }
        if (!options.idle_partner) continue;

        plan.settings.push_back({pack, level, options.strategies.front(), max_partners,
                                 *options.difficulties.begin(), idle_strategy});
    }
    if (plan.settings.size() * plan.seeds > StudyPlan::most_trials) {
        throw CLI::ValidationError(
            "--seeds", fmt::format("that is more than {} matches", StudyPlan::most_trials));
    }
    return plan;
}

Study run_with_progress(const StudyPlan& plan) {
    const std::size_t total = plan.settings.size() * plan.seeds;
    ProgressLine progress;
    auto study = run_study(plan, [&](std::size_t done) {
        progress.show(fmt::format(
            "{} {} of {} matches",
            progress_bar(static_cast<double>(done) / static_cast<double>(total)), done, total));
        return !stop_requested();
    });
    if (!study) throw std::runtime_error("stopped before the end, so nothing was written");
    return std::move(*study);
}

int balance(const BalanceOptions& options) {
    const StudyPlan plan = plan_from(options);
    const FilePath folder = options.out;
    std::filesystem::create_directories(folder);  // A bad folder should not wait for the end.
    catch_stop_signals();
    const Study study = run_with_progress(plan);
    for (const auto& [name, content] : csv_files(study)) write_file(folder / name, content);
    write_file(folder / "wins.svg", win_plot(study));
    write_file(folder / "report.html", html_report(study));

    say(fmt::format("{:24}{:26}{:>12}{:>14}", "Level", "Played by", "Won", "Mean score"));
    for (const Series& series : study) {
        say(fmt::format("{:23} {:25} {:>12}{:>14}", series.setting.level, series.label(),
                        fmt::format("{} of {}", series.count(Phase::won), series.trials.size()),
                        series.score()));
    }
    say(fmt::format("The plots are in {}, beside the CSV files.",
                    (folder / "report.html").string()));
    return 0;
}

}  // namespace

Action declare_balance(CLI::App& app) {
    const auto options = std::make_shared<BalanceOptions>();
    const auto as_list = [](CLI::Option* option) {
        return option->delimiter(',')->expected(1, -1)->allow_extra_args()->take_all();
    };
    add_pack(app, options->pack);
    app.add_option("--level", options->levels,
                   "By default, the pack's own levels, or else the built-in ones")
        ->type_name("ID|FILE");
    as_list(add_strategy(app, [&chosen = options->strategies](const StrategyKind& strategy) {
        if (std::ranges::count(chosen, &strategy) == 0) chosen.push_back(&strategy);
    }))->default_str("all");
    as_list(app.add_option("--seats", options->seats, "Defenders in a match"))
        ->check(CLI::Range(1, int{max_partners}))
        ->capture_default_str();
    as_list(add_difficulty(app, [&chosen = options->difficulties](Difficulty difficulty) {
        chosen.insert(difficulty);
    }));
    app.add_flag("--campaign", options->campaign, "The levels of the campaign")
        ->excludes("--level");
    app.add_flag("--idle-partner", options->idle_partner,
                 "Also the first strategy beside a partner who does nothing, at the easiest of "
                 "those difficulties");
    app.add_option("--seeds", options->seeds, "Matches for each combination of those")
        ->check(CLI::Range(1, int{StudyPlan::most_trials}))
        ->capture_default_str();
    add_seed(app, options->first_seed, "The first seed")->default_str("0");
    app.add_option("--jobs", options->jobs, "Matches at once; by default, one for each core")
        ->check(CLI::Range(1, 1024));
    app.add_option("--out", options->out, "Where to write report.html, wins.svg and the CSV files")
        ->type_name("DIR")
        ->capture_default_str();
    return [options] { return balance(*options); };
}

}  // namespace lanekeep
