#pragma once

#include "client/bot/balance/trial.hpp"

namespace lanekeep {

/// The trials of one setting.
struct Series {
    Setting setting;
    std::vector<Trial> trials;  ///< By seed.

    [[nodiscard]] int count(Phase phase) const;
    /// The mean hearts left or, in an endless level, waves survived, with the unit.
    [[nodiscard]] std::string score() const;
    /// Such as "squire, 2 seats"; with the difficulty, unless that is normal.
    [[nodiscard]] std::string label() const;
};

using Study = std::vector<Series>;

struct StudyPlan {
    static constexpr std::size_t most_trials = 1'000'000;

    std::vector<Setting> settings;
    std::uint64_t first_seed = 0;
    std::size_t seeds = 1;
    unsigned jobs = 1;
};

/// The result does not depend on `jobs`. `on_progress` is told how many trials are done, a few
/// times a second on the caller's thread; if it returns false, there is no result.
[[nodiscard]] std::optional<Study> run_study(const StudyPlan& plan,
                                             const std::function<bool(std::size_t)>& on_progress);

/// Each is a file's name and its content.
[[nodiscard]] std::vector<std::pair<std::string, std::string>> csv_files(const Study& study);
/// The win rate of each way of playing, level by level, as an SVG file.
[[nodiscard]] std::string win_plot(const Study& study);
/// One page that needs no other file, and no script.
[[nodiscard]] std::string html_report(const Study& study);

}  // namespace lanekeep
