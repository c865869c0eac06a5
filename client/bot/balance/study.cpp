#include "client/bot/balance/study.hpp"

#include <fmt/core.h>

#include <atomic>
#include <future>

namespace lanekeep {

int Series::count(Phase phase) const {
    return static_cast<int>(std::ranges::count(trials, phase, &Trial::phase));
}

std::string Series::score() const {
    double sum = 0;
    for (const Trial& trial : trials) sum += trial.waves.value_or(trial.hearts);
    return fmt::format("{:.1f} {}", sum / static_cast<double>(trials.size()),
                       trials.front().waves ? "waves" : "hearts");
}

std::string Series::label() const {
    const bool normal = setting.difficulty == Difficulty::normal;
    std::string players = setting.players(" and ");
    if (setting.partner == nullptr) players += setting.seats == 1 ? ", 1 seat" : ", 2 seats";
    return fmt::format("{}{}{}", players, normal ? "" : ", ",
                       normal ? "" : name_of(setting.difficulty));
}

std::optional<Study> run_study(const StudyPlan& plan,
                               const std::function<bool(std::size_t)>& on_progress) {
    Study study;
    for (const Setting& setting : plan.settings)
        study.push_back({setting, std::vector<Trial>(plan.seeds)});
    const std::size_t total = study.size() * plan.seeds;
    std::atomic<std::size_t> next;
    std::atomic<std::size_t> done;
    // Seed by seed, so that quick and slow settings mix and progress is even.
    const auto work = [&] {
        for (std::size_t job = next++; job < total; job = next++, ++done) {
            Series& series = study[job % study.size()];
            series.trials[job / study.size()] =
                run_trial(series.setting, plan.first_seed + job / study.size());
        }
    };
    std::vector<std::future<void>> workers;
    while (workers.size() < plan.jobs) workers.push_back(std::async(std::launch::async, work));
    for (auto& worker : workers) {
        while (worker.wait_for(100ms) != std::future_status::ready) {
            if (!on_progress(done)) next = total;
        }
        worker.get();
    }
    if (done < total) return std::nullopt;
    return study;
}

}  // namespace lanekeep
