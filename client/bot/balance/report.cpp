#include <fmt/format.h>

#include <utility>

#include "client/bot/balance/plots.hpp"
#include "client/bot/balance/study.hpp"
#include "shared/support/text.hpp"

namespace lanekeep {
namespace {

constexpr std::string_view head = R"(<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Lanekeep balance</title>
<style>
body{font:15px/1.45 system-ui,sans-serif;color:#2a1726;background:#fffdf7;max-width:1100px;margin:2em auto;padding:0 1em}
h2{margin-top:2em;border-bottom:2px solid #e8dcc0}h3{margin:1.6em 0 .2em}h3+p,h2+p{margin-top:0;color:#6b5a66}
table{border-collapse:collapse;width:100%}th,td{padding:3px 8px;text-align:left;border-bottom:1px solid #eee6d2}
thead th{font-size:13px;vertical-align:bottom}.scroll{overflow-x:auto}
.bar{position:relative;min-width:70px}.bar i{position:absolute;left:0;top:3px;bottom:3px;opacity:.4;border-radius:3px}
.bar b{position:relative;font-weight:500;font-variant-numeric:tabular-nums;white-space:nowrap}
figure{display:inline-block;vertical-align:top;margin:.4em 1.4em .4em 0}figcaption{font-weight:600}
figure>svg{max-width:100%;height:auto}text{font-size:11px;fill:#2a1726}.grid{stroke:#e3d9c2}.curve{fill:none;stroke-width:2}
.legend{max-width:490px;margin:0;font-size:13px}.legend span{white-space:nowrap;margin-right:.8em}
</style>
<h1>Lanekeep balance</h1>
)";

/// The series of one level.
using Chapter = std::span<const Series>;

std::vector<Chapter> by_level(const Study& study) {
    std::vector<Chapter> chapters;
    for (auto first = study.begin(); first != study.end();) {
        const auto end = std::find_if(first, study.end(), [&](const Series& series) {
            return series.setting.level != first->setting.level;
        });
        chapters.emplace_back(std::exchange(first, end), end);
    }
    return chapters;
}

const Level& level_of(Chapter chapter) {
    return *chapter.front().setting.pack->find_level(chapter.front().setting.level);
}

std::string table(const std::string& headings, const std::string& rows) {
    return fmt::format(
        "<div "
        "class=\"scroll\"><table><thead><tr>{}</tr></thead><tbody>\n{}</tbody></table></div>\n",
        headings, rows);
}

std::string win_rates(const std::vector<Chapter>& chapters) {
    std::string headings = "<th>Level</th>";
    for (const Series& series : chapters.front())
        headings += fmt::format("<th>{}</th>", series.label());
    std::string rows;
    for (std::size_t index = 0; index < chapters.size(); ++index) {
        rows += fmt::format(R"(<tr><th><a href="#level-{}">{}</a></th>)", index,
                            html_text(level_of(chapters[index]).id));
        std::size_t colour = 0;
        for (const Series& series : chapters[index]) {
            const double share =
                series.count(Phase::won) / static_cast<double>(series.trials.size());
            const int stalemates = series.count(Phase::playing);
            rows +=
                bar_cell(share,
                         fmt::format("{:.0f}% ({}){}", 100 * share, series.score(),
                                     stalemates > 0 ? fmt::format(", {} stalled", stalemates) : ""),
                         series_colour(colour++));
        }
        rows += "</tr>\n";
    }
    return "<h2>Win rate by level</h2><p>In brackets, the mean hearts left, or waves "
           "survived.</p>" +
           table(headings, rows);
}

std::string card_table(std::span<const Series> study, const StrategyKind* strategy) {
    struct Sum {
        double hands = 0, placed = 0, spent = 0, dealt = 0, taken = 0, made = 0, wins = 0;
    };
    std::map<std::string, Sum> sums;
    double winning_hands = 0;
    for (const Series& series : study) {
        if (series.setting.strategy != strategy || series.setting.partner != nullptr) continue;
        winning_hands += series.count(Phase::won) * series.setting.seats;
        for (const Trial& trial : series.trials) {
            for (const auto& [name, use] : trial.cards) {
                Sum& sum = sums[name];
                sum.hands += use.hands;
                sum.wins += trial.phase == Phase::won ? use.hands : 0;
                sum.placed += use.tally.placed;
                sum.spent += static_cast<double>(use.cost) * use.tally.placed;
                sum.dealt += plain(use.tally.damage);
                sum.taken += plain(use.tally.damage_taken);
                sum.made += static_cast<double>(use.tally.gold_made);
            }
        }
    }
    const auto figures_of = [&](const Sum& sum) {
        const double hundreds = sum.spent > 0 ? sum.spent / 100 : std::max(sum.placed, 1.0);
        return std::array{100 * sum.wins / std::max(winning_hands, 1.0),
                          sum.placed / sum.hands,
                          sum.spent / sum.hands,
                          sum.dealt / hundreds,
                          sum.taken / hundreds,
                          sum.made / hundreds};
    };
    std::array<double, 6> highest{};
    for (const auto& [name, sum] : sums)
        std::ranges::transform(highest, figures_of(sum), highest.begin(), std::ranges::max);
    std::string rows;
    for (const auto& [name, sum] : sums) {
        rows += fmt::format("<tr><th>{}</th>", html_text(name));
        std::size_t column = 0;
        for (const double figure : figures_of(sum)) {
            rows += bar_cell(figure > 0 ? figure / highest.at(column) : 0,
                             fmt::format("{:.1f}", figure), series_colour(column < 3 ? 0 : 4));
            ++column;
        }
        rows += "</tr>\n";
    }
    return table(
        "<th>Card</th><th>% of winning hands</th>"
        "<th>Placed, a hand</th><th>Gold spent, a hand</th><th>Damage dealt for 100 "
        "gold</th>"
        "<th>Damage taken for 100 gold</th><th>Gold made for 100 gold</th>",
        rows);
}

/// It ends once most of the matches have, so that a few long ones do not speak for all.
Curve mean_curve(const Series& series, double Trial::Purse::* figure) {
    Curve curve{series.label()};
    for (std::size_t sample = 0;; ++sample) {
        double sum = 0;
        std::size_t count = 0;
        for (const Trial& trial : series.trials) {
            if (sample >= trial.purses.size()) continue;
            sum += trial.purses[sample].*figure;
            ++count;
        }
        if (2 * count < series.trials.size()) return curve;
        curve.values.push_back(sum / static_cast<double>(count));
    }
}

std::string gold_charts(Chapter chapter) {
    const auto chart = [&](std::string_view title, double Trial::Purse::* figure) {
        std::vector<Curve> curves;
        for (const Series& series : chapter) curves.push_back(mean_curve(series, figure));
        return line_chart(title, curves, plain(Trial::sample_period));
    };
    return "<h3>Gold over time</h3><p>For one seat, as a mean over the seeds.</p>" +
           chart("In the purse", &Trial::Purse::held) +
           chart("Collected so far", &Trial::Purse::earned);
}

std::string break_maps(Chapter chapter) {
    const Field& field = level_of(chapter).field;
    std::string maps;
    for (const Series& series : chapter) {
        std::vector rows(field.rows, std::vector<double>(field.columns + 1));
        bool any = false;
        for (const Trial& trial : series.trials) {
            for (const Trial::Break& broke : trial.breaks) {
                rows.at(broke.cell.row).at(broke.cell.col + 1) +=
                    1 / static_cast<double>(series.trials.size());
                any = true;
            }
        }
        if (any) maps += heat_map(series.label(), rows);
    }
    return "<h3>Where lanes broke</h3><p>In a mean match: goblins that reached the castle, and "
           "defenders that fell in each cell.</p>" +
           (maps.empty() ? "<p>Nothing broke.</p>" : maps);
}

}  // namespace

std::string win_plot(const Study& study) {
    std::vector<std::string> levels;
    std::vector<Curve> curves;
    for (const Chapter chapter : by_level(study)) {
        levels.push_back(level_of(chapter).id);
        for (std::size_t index = 0; index < chapter.size(); ++index) {
            const Series& series = chapter[index];
            if (index == curves.size()) curves.push_back({series.label()});
            curves[index].values.push_back(series.count(Phase::won) /
                                           static_cast<double>(series.trials.size()));
        }
    }
    return bar_strips(fmt::format("Matches won by bots, of {} a bar", study.front().trials.size()),
                      levels, curves);
}

std::string html_report(const Study& study) {
    const std::vector<Chapter> chapters = by_level(study);
    const std::vector<Trial>& trials = study.front().trials;
    const StrategyKind* strategy = study.front().setting.strategy;
    std::string page =
        fmt::format("{}<p>{} matches played by bots: each setting with seeds {} to {}.</p>\n", head,
                    study.size() * trials.size(), trials.front().seed, trials.back().seed);
    page += "<div class=\"scroll\">" + win_plot(study) + "</div>" + win_rates(chapters);
    page += fmt::format(
        "<h2>Use and worth of each card</h2><p>As {} played them, on every level. A free card's "
        "worth is for one placing.</p>",
        strategy->name);
    page += card_table(study, strategy);
    for (std::size_t index = 0; index < chapters.size(); ++index) {
        const Level& level = level_of(chapters[index]);
        page += fmt::format("<h2 id=\"level-{}\">{} ({})</h2>\n", index, html_text(level.title),
                            html_text(level.id));
        page += gold_charts(chapters[index]) + break_maps(chapters[index]);
        if (chapters.size() > 1)
            page += fmt::format("<h3>Cards</h3><p>As {} played them here.</p>", strategy->name) +
                    card_table(chapters[index], strategy);
    }
    return page + "</html>\n";
}

}  // namespace lanekeep
