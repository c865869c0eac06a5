#include "shared/content/field.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "shared/content/cells.hpp"

namespace lanekeep {

Distance distance_between(Point a, Point b) {
    if (a.x == b.x || a.y == b.y) return std::abs(a.x - b.x) + std::abs(a.y - b.y);
    // The float is only a first guess, so the result is exact on any machine.
    const std::int64_t square = squared_distance(a, b);
    auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(square)));
    while (root * root > square) --root;
    while ((root + 1) * (root + 1) <= square) ++root;
    return static_cast<Distance>(root);
}

char Tile::symbol() const {
    return terrain == Terrain::door ? static_cast<char>('0' + leads_to)
                                    : terrain_symbols[static_cast<std::size_t>(terrain)];
}

std::optional<Cell> Field::find(AreaId area, Tile wanted) const {
    if (areas.empty()) return std::nullopt;
    for (const Cell cell : cells_by_row(*this)) {
        if (tile(area, cell) == wanted) return cell;
    }
    return std::nullopt;
}

Cell Field::end_of_walk(AreaId area, Cell from, Cell step) const {
    while (tile(area, from + step).walkable()) from = from + step;
    return from;
}

std::optional<Distance> Field::wall_ahead(AreaId area, Point from, int ahead) const {
    if (areas.empty()) return std::nullopt;
    Cell cell = cell_at(from);
    for (cell.col = std::clamp(cell.col, -1, columns) + ahead; contains(cell); cell.col += ahead) {
        if (tile(area, cell).terrain == Terrain::wall)
            return centre_of(cell).x - ahead * cell_size / 2;
    }
    return std::nullopt;
}

std::vector<Way> Field::open_ways() const {
    std::vector<Way> ways;
    for (Way way = 0; way < rows + std::ssize(roads); ++way) {
        if (is_open(way)) ways.push_back(way);
    }
    return ways;
}

/// Where roads meet, it is the one that begins nearest.
std::optional<Way> Field::way_through(Cell cell) const {
    std::optional<std::size_t> nearest;
    const auto start_distance = [&](std::size_t road) {
        return squared_distance(roads[road].front(), centre_of(cell));
    };
    for (std::size_t road = 0; road < roads.size(); ++road) {
        if (road_crosses(road, cell) &&
            (!nearest || start_distance(road) < start_distance(*nearest)))
            nearest = road;
    }
    if (nearest) return rows + static_cast<Way>(*nearest);
    return is_open(cell.row) ? std::optional(cell.row) : std::nullopt;
}

std::optional<Distance> Field::distance_along(std::size_t road, Cell cell) const {
    constexpr Distance half_width = 50_units;  // A diagonal that only touches a corner is 56 away.
    const Point centre = centre_of(cell);
    std::int64_t before = 0;
    for (std::size_t index = 1; index < roads[road].size(); ++index) {
        const Point from = roads[road][index - 1];
        const Point to = roads[road][index];
        const std::int64_t length = std::max(distance_between(from, to), 1);
        const std::int64_t across = std::int64_t{to.x} - from.x;
        const std::int64_t down = std::int64_t{to.y} - from.y;
        const std::int64_t along = std::clamp<std::int64_t>(
            ((centre.x - from.x) * across + (centre.y - from.y) * down) / length, 0, length);
        const Point nearest{from.x + static_cast<Distance>(across * along / length),
                            from.y + static_cast<Distance>(down * along / length)};
        if (within(half_width, centre, nearest)) return static_cast<Distance>(before + along);
        before += length;
    }
    return std::nullopt;
}

StepsTo::StepsTo(const Field& field, AreaId area, Cell destination) {
    for (auto& row : steps_) row.fill(unreachable);
    if (!field.tile(area, destination).walkable()) return;
    std::vector<Cell> reached{destination};
    steps_[destination.row][destination.col] = 0;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const Cell cell = reached[next];
        for (const Cell step : four_steps) {
            const Cell beside = cell + step;
            if (!field.tile(area, beside).walkable() || from(beside) != unreachable) continue;
            steps_[beside.row][beside.col] = static_cast<std::int16_t>(from(cell) + 1);
            reached.push_back(beside);
        }
    }
}

int StepsTo::from(Cell cell) const {
    return Field{max_rows, max_columns}.contains(cell) ? steps_[cell.row][cell.col] : unreachable;
}

std::optional<Cell> next_stop_to_goal(const Field& field, AreaId area, Cell from) {
    struct Visit {
        AreaId area;
        Cell entrance;
        std::optional<Cell> first_stop;
    };
    std::vector<Visit> visits{{area, from}};
    std::array<std::array<bool, max_areas>, max_areas> passed{};
    for (std::size_t next = 0; next < visits.size(); ++next) {
        const Visit visit = visits[next];
        const StepsTo steps(field, visit.area, visit.entrance);
        for (const Cell cell : cells_by_row(field)) {
            const Tile tile = field.tile(visit.area, cell);
            if (steps.from(cell) == StepsTo::unreachable) continue;
            if (tile.terrain == Terrain::goal) return visit.first_stop.value_or(cell);
            if (tile.terrain != Terrain::door ||
                std::exchange(passed[visit.area][tile.leads_to], true))
                continue;
            if (const auto exit = field.find(tile.leads_to, {Terrain::door, visit.area}))
                visits.push_back({tile.leads_to, *exit, visit.first_stop.value_or(cell)});
        }
    }
    return std::nullopt;
}

}  // namespace lanekeep
