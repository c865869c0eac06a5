#pragma once

#include "shared/content/field.hpp"
#include "shared/content/fields.hpp"

namespace lanekeep {

struct PatrolSpec {
    static constexpr Key key{"patrol",
                             "Walks to and fro at its speed, turning at walls, water and the "
                             "border, and deals its attack to every enemy that it touches."};

    enum class Axis : std::uint8_t { vertical, horizontal };

    Axis axis = Axis::vertical;

    /// The two ends of its beat, when it starts at `cell`: top or left first.
    [[nodiscard]] std::pair<Cell, Cell> beat(const Field& field, AreaId area, Cell cell) const {
        const Cell step = axis == Axis::vertical ? Cell{1, 0} : Cell{0, 1};
        return {field.end_of_walk(area, cell, {-step.row, -step.col}),
                field.end_of_walk(area, cell, step)};
    }

    void describe(Fields& fields) {
        constexpr std::array<std::string_view, 2> axes{"vertical", "horizontal"};
        fields.choice({"direction", "Up and down, or left and right."}, axis, axes);
    }
};

}  // namespace lanekeep
