#include <fmt/format.h>

#include "client/bot/balance/study.hpp"

namespace lanekeep {
namespace {

/// A name from a pack stays text in a spreadsheet, even one that begins like a formula.
std::string cell_of(std::string_view text) {
    const bool formula =
        !text.empty() && std::string_view("=+-@").find(text.front()) != std::string_view::npos;
    if (!formula && text.find_first_of(",;\"") == std::string_view::npos) return std::string(text);
    std::string quoted = formula ? "\"'" : "\"";
    for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

/// `write_rows(trial, row)` calls `row` with the columns after those that name the trial.
std::string table(const Study& study, std::string_view columns, auto write_rows) {
    std::string text = fmt::format("level,strategy,seats,difficulty,seed,{}\n", columns);
    for (const auto& [setting, trials] : study) {
        for (const Trial& trial : trials) {
            const std::string start =
                fmt::format("{},{},{},{},{}", cell_of(setting.level), setting.players("+"),
                            setting.seats, name_of(setting.difficulty), trial.seed);
            write_rows(trial, [&](const auto&... values) {
                text += start;
                (fmt::format_to(std::back_inserter(text), ",{}", values), ...);
                text += '\n';
            });
        }
    }
    return text;
}

}  // namespace

std::vector<std::pair<std::string, std::string>> csv_files(const Study& study) {
    const auto match = [](const Trial& trial, auto row) {
        row(is_over(trial.phase) ? name_of(trial.phase) : "stalemate", plain(trial.time),
            trial.hearts, trial.waves ? std::to_string(*trial.waves) : "");
    };
    const auto cards = [](const Trial& trial, auto row) {
        for (const auto& [name, use] : trial.cards) {
            const Report::CardTally& tally = use.tally;
            row(cell_of(name), use.hands, tally.placed, std::int64_t{use.cost} * tally.placed,
                plain(tally.damage), plain(tally.damage_taken), tally.gold_made);
        }
    };
    const auto gold = [](const Trial& trial, auto row) {
        for (int sample = 0; sample < std::ssize(trial.purses); ++sample) {
            row(plain(Moment{sample} * Trial::sample_period), trial.purses[sample].held,
                trial.purses[sample].earned);
        }
    };
    const auto breaks = [](const Trial& trial, auto row) {
        for (const auto& [time, cell, unit] : trial.breaks) {
            row(plain(time), cell.col < 0 ? "breached" : "fell", cell.row,
                cell.col < 0 ? "" : std::to_string(cell.col), cell_of(unit));
        }
    };
    return {
        {"matches.csv", table(study, "outcome,seconds,hearts,waves", match)},
        {"cards.csv",
         table(study, "card,hands,placed,gold_spent,damage_dealt,damage_taken,gold_made", cards)},
        {"gold.csv", table(study, "seconds,held,earned", gold)},
        {"breaks.csv", table(study, "seconds,event,row,col,unit", breaks)}};
}

}  // namespace lanekeep
