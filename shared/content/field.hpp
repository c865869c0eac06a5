#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "shared/content/units.hpp"

namespace lanekeep {

constexpr Distance cell_size = 80_units;
constexpr int max_rows = 8;
constexpr int max_columns = 20;

/// x runs right from the field's left edge, y down from its top.
struct Point {
    Distance x = 0;
    Distance y = 0;

    void serialize(auto& archive) { archive(x, y); }
    bool operator==(const Point&) const = default;
};

struct Cell {
    std::int32_t row = 0;
    std::int32_t col = 0;

    void serialize(auto& archive) { archive(row, col); }
    constexpr Cell operator+(Cell step) const { return {row + step.row, col + step.col}; }
    bool operator==(const Cell&) const = default;
};

[[nodiscard]] constexpr Point centre_of(Cell cell) {
    return {cell.col * cell_size + cell_size / 2, cell.row * cell_size + cell_size / 2};
}

[[nodiscard]] constexpr Cell cell_at(Point point) {
    const auto index = [](Distance along) { return along / cell_size - (along < 0 ? 1 : 0); };
    return {.row = index(point.y), .col = index(point.x)};
}

[[nodiscard]] constexpr std::int64_t squared_distance(Point a, Point b) {
    const std::int64_t across = std::int64_t{a.x} - b.x;
    const std::int64_t down = std::int64_t{a.y} - b.y;
    return across * across + down * down;
}

[[nodiscard]] constexpr bool within(Distance radius, Point a, Point b) {
    return squared_distance(a, b) <= std::int64_t{radius} * radius;
}

/// Rounded down.
[[nodiscard]] Distance distance_between(Point a, Point b);

/// Every unit's box is a square of this side, about its centre.
constexpr Distance box_size = 56_units;

enum class Terrain : std::uint8_t { grass, wall, water, rubble, goal, road, door, count };

/// How a map writes each terrain but a door, which is the digit of the area that it leads to.
constexpr std::string_view terrain_symbols = ".#~:*=";

/// One screenful of a level; an escort level has several. Packs and players call them rooms.
using AreaId = std::uint8_t;
constexpr std::size_t max_areas = 10;

struct Tile {
    Terrain terrain = Terrain::grass;
    AreaId leads_to = 0;

    /// By a ward or a patrol. Those who march along a lane wade through water.
    [[nodiscard]] bool walkable() const {
        return terrain != Terrain::wall && terrain != Terrain::water;
    }
    [[nodiscard]] char symbol() const;

    void serialize(auto& archive) { archive(terrain, leads_to); }
    bool operator==(const Tile&) const = default;
};

/// A way to the castle: a lane's row or, counting on from the last row, a road.
using Way = std::int32_t;

struct Field {
    static constexpr std::size_t max_roads = 8;
    static constexpr std::size_t max_waypoints = 64;

    std::int32_t rows = 5;
    std::int32_t columns = 14;
    /// Each runs from where goblins enter it to where they take a heart.
    std::vector<std::vector<Point>> roads;
    /// The tiles of each, row by row. With none, there is one area, all of grass.
    std::vector<std::vector<Tile>> areas;
    std::uint8_t open_lanes = 0xff;  ///< A bit for each row that goblins may come by.

    [[nodiscard]] Distance edge() const { return columns * cell_size; }
    [[nodiscard]] Distance goblins_enter_at() const { return edge() + 120_units; }
    [[nodiscard]] Distance targets_start_at() const { return edge() + 40_units; }

    [[nodiscard]] bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < columns;
    }

    /// Off the field it is a wall.
    [[nodiscard]] Tile tile(AreaId area, Cell cell) const {
        if (!contains(cell)) return {Terrain::wall};
        return areas.empty() ? Tile{} : areas[area][cell.row * columns + cell.col];
    }
    [[nodiscard]] std::optional<Cell> find(AreaId area, Tile wanted) const;
    /// The last cell of a straight walk from `from`, in steps of `step`.
    [[nodiscard]] Cell end_of_walk(AreaId area, Cell from, Cell step) const;
    /// The x of the near face of the first wall that lies `ahead` (1 or -1) of `from` in its row.
    [[nodiscard]] std::optional<Distance> wall_ahead(AreaId area, Point from, int ahead) const;

    [[nodiscard]] bool is_open(Way way) const {
        return way >= rows || (open_lanes >> way & 1) != 0;
    }
    [[nodiscard]] bool is_walled(AreaId area, int row) const {
        return wall_ahead(area, {edge(), centre_of({.row = row}).y}, -1).has_value();
    }
    /// Whether a row is an open lane, with no wall in this area either.
    [[nodiscard]] bool is_clear(AreaId area, int row) const {
        return contains({.row = row}) && is_open(row) && !is_walled(area, row);
    }
    [[nodiscard]] std::vector<Way> open_ways() const;
    /// The road through a cell, or else its lane if that is open.
    [[nodiscard]] std::optional<Way> way_through(Cell cell) const;
    /// How far along a road it first crosses a cell, if it does.
    [[nodiscard]] std::optional<Distance> distance_along(std::size_t road, Cell cell) const;
    [[nodiscard]] bool road_crosses(std::size_t road, Cell cell) const {
        return distance_along(road, cell).has_value();
    }

    void serialize(auto& archive) { archive(rows, columns, roads, areas, open_lanes); }
};

inline constexpr std::array<Cell, 4> four_steps{{{0, 1}, {1, 0}, {-1, 0}, {0, -1}}};

/// How many steps each cell of an area is from one of them, on foot.
class StepsTo {
public:
    static constexpr int unreachable = 1000;

    StepsTo(const Field& field, AreaId area, Cell destination);
    [[nodiscard]] int from(Cell cell) const;

private:
    std::array<std::array<std::int16_t, max_columns>, max_rows> steps_{};
};

/// Where a ward should walk to in this area: the goal, or the door on the shortest way to it.
[[nodiscard]] std::optional<Cell> next_stop_to_goal(const Field& field, AreaId area, Cell from);

}  // namespace lanekeep
