#pragma once

#include <cstdint>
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

struct Field {
    std::int32_t rows = 5;
    std::int32_t columns = 14;
    /// Lists of waypoints that a path can pass through.
    std::vector<std::vector<Point>> roads;

    [[nodiscard]] Distance edge() const { return columns * cell_size; }
    [[nodiscard]] Distance goblins_enter_at() const { return edge() + 120_units; }
    [[nodiscard]] Distance targets_start_at() const { return edge() + 40_units; }

    [[nodiscard]] bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < columns;
    }

    void serialize(auto& archive) { archive(rows, columns, roads); }
};

}  // namespace lanekeep
