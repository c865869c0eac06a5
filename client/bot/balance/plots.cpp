#include "client/bot/balance/plots.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "shared/support/text.hpp"

namespace lanekeep {
namespace {

/// 1, 2 or 5 times a power of ten, so that about five steps cover `span`.
double round_step(double span) {
    const double power = std::pow(10, std::floor(std::log10(span / 5)));
    for (const double step : {power, 2 * power, 5 * power}) {
        if (span / step <= 6) return step;
    }
    return 10 * power;
}

std::string brief(double value) {
    return value > 0 ? fmt::format("{:.{}f}", value, value < 1 ? 2 : 1) : "";
}

std::string figure(std::string_view title, int width, int height, const std::string& drawing,
                   const std::string& legend = "") {
    return fmt::format(
        R"(<figure><figcaption>{0}</figcaption><svg role="img" aria-label="{0}" width="{1}" height="{2}" viewBox="0 0 {1} {2}">{3}</svg>{4}</figure>)",
        html_text(title), width, height, drawing, legend);
}

}  // namespace

std::string_view series_colour(std::size_t index) {
    constexpr std::array colours{"#0072b2", "#56b4e9", "#d55e00", "#e69f00", "#009e73", "#cc79a7"};
    return colours.at(index % colours.size());
}

std::string bar_cell(double share, std::string_view label, std::string_view colour) {
    return fmt::format(
        R"(<td class="bar"><i style="width:{:.1f}%;background:{}"></i><b>{}</b></td>)", 94 * share,
        colour, html_text(label));
}

std::string line_chart(std::string_view title, std::span<const Curve> curves,
                       double seconds_apart) {
    constexpr int left = 56;
    constexpr int top = 10;
    constexpr int width = 420;
    constexpr int height = 200;
    double highest = 5;
    double longest = seconds_apart;
    for (const Curve& curve : curves) {
        for (const double value : curve.values) highest = std::max(highest, value);
        longest = std::max(longest, seconds_apart * (static_cast<double>(curve.values.size()) - 1));
    }
    const double step = round_step(highest);
    const int steps = static_cast<int>(std::ceil(highest / step));
    const auto x_of = [&](double seconds) { return left + width * seconds / longest; };
    const auto y_of = [&](double value) { return top + height * (1 - value / (steps * step)); };

    std::string drawing;
    for (int line = 0; line <= steps; ++line) {
        drawing += fmt::format(
            R"(<path class="grid" d="M{0} {1:.1f}h{2}"/><text x="{3}" y="{1:.1f}" dy="4" text-anchor="end">{4:g}</text>)",
            left, y_of(line * step), width, left - 6, line * step);
    }
    const double time_step =
        longest > 120 ? 60 * std::ceil(round_step(longest / 60)) : round_step(longest);
    for (int mark = 0; mark * time_step <= longest; ++mark) {
        drawing += fmt::format(R"(<text x="{:.1f}" y="{}" text-anchor="middle">{}</text>)",
                               x_of(mark * time_step), top + height + 18,
                               clock_time(std::llround(mark * time_step)));
    }
    std::string legend;
    for (std::size_t index = 0; index < curves.size(); ++index) {
        const std::string stroke =
            fmt::format(R"(class="curve" stroke="{}" stroke-dasharray="{}")", series_colour(index),
                        index % 2 == 0 ? "none" : "6 3");
        std::string points;
        double seconds = 0;
        for (const double value : curves[index].values) {
            points += fmt::format("{:.1f},{:.1f} ", x_of(seconds), y_of(value));
            seconds += seconds_apart;
        }
        drawing += fmt::format(R"(<polyline {} points="{}"/>)", stroke, points);
        legend += fmt::format(
            R"(<span><svg width="22" height="8"><path {} d="M0 4h22"/></svg> {}</span> )", stroke,
            html_text(curves[index].label));
    }
    return figure(title, left + width + 20, top + height + 26, drawing,
                  "<p class=\"legend\">" + legend + "</p>");
}

std::string bar_strips(std::string_view title, std::span<const std::string> labels,
                       std::span<const Curve> curves) {
    constexpr std::size_t left = 170;
    constexpr std::size_t pitch = 14;
    constexpr int tallest = 36;
    const std::size_t span = pitch * labels.size();
    std::string drawing = fmt::format(
        R"(<text x="8" y="20" font-size="14" font-weight="bold">{}</text>)", html_text(title));
    int base = 30;
    for (std::size_t index = 0; index < curves.size(); ++index) {
        base += tallest + 10;
        drawing += fmt::format(
            "\n"
            R"(<text x="8" y="{}" font-size="12">{}</text><rect x="{}" y="{}" width="{}" height="{}" fill="#eee6d2"/><path stroke="{}" stroke-width="10" d=")",
            base - 14, html_text(curves[index].label), left, base - tallest, span, tallest,
            series_colour(index));
        for (std::size_t place = 0; place < labels.size(); ++place)
            drawing += fmt::format("M{} {}v-{:.1f}", left + pitch * place + pitch / 2, base,
                                   tallest * curves[index].values.at(place));
        drawing += "\"/>";
    }
    for (std::size_t place = 0; place < labels.size(); ++place) {
        drawing += fmt::format(
            R"svg(<text transform="translate({} {})rotate(-90)" text-anchor="end" font-size="11">{}</text>)svg",
            left + pitch * place + 11, base + 6, html_text(labels[place]));
    }
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" font-family="sans-serif" fill="#2a1726"><rect width="{0}" height="{1}" fill="#fffdf7"/>{2}</svg>)"
        "\n",
        std::max<std::size_t>(left + span + 10, 520), base + 100, drawing);
}

std::string heat_map(std::string_view title, const std::vector<std::vector<double>>& rows) {
    constexpr int size = 30;
    constexpr int margin = 18;
    std::array highest{0.01, 0.01};
    for (const auto& row : rows) {
        for (std::size_t col = 0; col < row.size(); ++col)
            highest.at(std::min<std::size_t>(col, 1)) =
                std::max(highest.at(std::min<std::size_t>(col, 1)), row[col]);
    }
    const auto columns = static_cast<int>(rows.front().size());
    const auto x_of = [&](int col) { return margin + size * col + (col > 0 ? 8 : 0); };
    const auto label = [](int x, int y, const auto& text) {
        return fmt::format(R"(<text x="{}" y="{}" text-anchor="middle">{}</text>)", x, y, text);
    };
    std::string drawing;
    for (int col = 0; col < columns; ++col)
        drawing += label(x_of(col) + size / 2, 12, col == 0 ? "castle" : std::to_string(col - 1));
    for (int row = 0; row < std::ssize(rows); ++row) {
        const int y = margin + size * row;
        drawing += label(7, y + 19, row);
        for (int col = 0; col < columns; ++col) {
            const double value = rows[row][col];
            drawing += fmt::format(
                R"(<rect class="grid" x="{}" y="{}" width="{size}" height="{size}" fill="{}" fill-opacity="{:.2f}"/>)",
                x_of(col), y, series_colour(col == 0 ? 2 : 3),
                0.75 * value / highest.at(std::min<std::size_t>(col, 1)), fmt::arg("size", size));
            drawing += label(x_of(col) + size / 2, y + 19, brief(value));
        }
    }
    return figure(title, x_of(columns) + 2, margin + size * static_cast<int>(rows.size()) + 2,
                  drawing);
}

}  // namespace lanekeep
