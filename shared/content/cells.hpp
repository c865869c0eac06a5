#pragma once

#include <ranges>

#include "shared/content/field.hpp"

namespace lanekeep {

/// Every cell, in the order that a map is read.
[[nodiscard]] inline auto cells_by_row(const Field& field) {
    return std::views::iota(0, field.rows * field.columns) |
           std::views::transform([columns = field.columns](int index) {
               return Cell{index / columns, index % columns};
           });
}

/// Every cell, from the castle outwards.
[[nodiscard]] inline auto cells_by_column(const Field& field) {
    return std::views::iota(0, field.rows * field.columns) |
           std::views::transform(
               [rows = field.rows](int index) { return Cell{index % rows, index / rows}; });
}

}  // namespace lanekeep
