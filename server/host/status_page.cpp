#include <fmt/format.h>

#include <numeric>

#include "server/host/bulletin.hpp"
#include "shared/support/text.hpp"

namespace lanekeep {
namespace {

constexpr std::string_view page_head = R"(<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="refresh" content="10"><title>Lanekeep server</title>
<style>
body{font:16px/1.45 system-ui,sans-serif;color:#2a1726;background:#fff9e8;max-width:820px;margin:2em auto;padding:0 1em}
dl{display:grid;grid-template-columns:repeat(auto-fit,minmax(130px,1fr));gap:10px}dl div{background:#f9e8bf;border:2px solid;border-radius:12px;padding:8px 14px}
dt{font-size:14px}dd{margin:0;font-size:24px;font-weight:700}h2{margin:1.6em 0 .3em}
table{border-collapse:collapse;width:100%}th,td{padding:5px 8px;text-align:left;border-bottom:1px solid #e3d3a8;overflow-wrap:anywhere}
</style>
<h1>Lanekeep server</h1>
)";

/// Every cell is escaped here, so no caller can forget to.
std::string text_row(std::string_view tag, std::initializer_list<std::string_view> cells) {
    std::string row = "<tr>";
    for (const std::string_view cell : cells)
        row += fmt::format("<{0}><bdi>{1}</bdi></{0}>", tag, html_text(cell));
    return row + "</tr>\n";
}

std::string section(std::string_view title, std::initializer_list<std::string_view> headings,
                    const std::string& rows) {
    return fmt::format("<h2>{}</h2>\n{}", title,
                       rows.empty() ? "<p>None.</p>\n"
                                    : "<table>" + text_row("th", headings) + rows + "</table>\n");
}

std::uint64_t total_of(const Histogram& samples) {
    return std::accumulate(samples.counts.begin(), samples.counts.end(), std::uint64_t{0});
}

std::string tiles_of(const Bulletin& bulletin, double load) {
    const Histogram& late = bulletin.figures.lateness;
    const auto ticks = static_cast<double>(std::max<std::uint64_t>(total_of(late), 1));
    const auto punctual =
        std::ranges::upper_bound(Histogram::bounds, Elapsed(10ms)) - Histogram::bounds.begin();
    const auto tardy = static_cast<double>(
        std::accumulate(late.counts.begin() + punctual, late.counts.end(), std::uint64_t{0}));
    const auto tile = [](std::string_view name, const auto& value) {
        return fmt::format("<div><dt>{}</dt><dd>{}</dd></div>", name, value);
    };
    return "<dl>" +
           tile("Rooms", std::accumulate(bulletin.rooms.begin(), bulletin.rooms.end(), 0)) +
           tile("Connections", bulletin.connections) +
           tile("Load, of a core", fmt::format("{:.1f}%", 100 * load)) +
           tile("Mean tick time",
                fmt::format("{:.0f} &micro;s",
                            1e6 * in_seconds(bulletin.figures.work.sum) / ticks)) +
           tile("Ticks over 10 ms late", fmt::format("{:.2f}%", 100 * tardy / ticks)) + "</dl>\n";
}

}  // namespace

std::string status_page(const Bulletin& bulletin, double load) {
    std::string rooms;
    for (const ListedRoom& room : bulletin.listed)
        rooms +=
            text_row("td", {room.code, room.owner, room.title, room.has_seat ? "Free" : "Taken"});
    std::string records;
    for (const Records::Entry& entry : bulletin.records.entries)
        records += text_row(
            "td", {entry.level, entry.difficulty, std::to_string(entry.waves), entry.players});
    return fmt::format(
        "{}<p>Version {}, up for {}: <strong>{}</strong>.</p>\n{}{}{}</html>\n", page_head,
        LANEKEEP_VERSION, clock_time(bulletin.uptime / 1s), bulletin.condition,
        tiles_of(bulletin, load),
        section("Listed rooms", {"Code", "Owner", "Level", "Seat"}, rooms),
        section("Endless records", {"Level", "Difficulty", "Waves", "Players"}, records));
}

}  // namespace lanekeep
