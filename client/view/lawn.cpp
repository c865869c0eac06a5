#include "client/view/lawn.hpp"

#include "client/controls/layout.hpp"
#include "shared/support/random.hpp"

namespace lanekeep {

namespace {

/// All the edges go down before any of the earth, so that roads merge where they meet.
void draw_roads(Painter& painter, const Field& field, const FieldLayout& layout) {
    const Box cell = layout.cell_box({});
    const float width = 0.74f * std::min(cell.w, cell.h);
    for (const auto& [extra, colour] : std::to_array<std::pair<float, Colour>>(
             {{10, {0x8a6a3e}}, {0, {0xd9b273}}, {-0.55f * width, {0xe4c288}}})) {
        for (const std::vector<Point>& road : field.roads) {
            for (std::size_t index = 0; index < road.size(); ++index) {
                const Vec corner = layout.to_screen(road[index]);
                painter.canvas.rounded(Box::around(corner, width + extra, width + extra),
                                       (width + extra) / 2, colour);
                if (index > 0)
                    painter.canvas.stroke(layout.to_screen(road[index - 1]), corner, width + extra,
                                          colour);
            }
        }
    }
}

void draw_terrain(Painter& painter, const Field& field, const FieldLayout& layout, AreaId area) {
    constexpr std::array<std::string_view, static_cast<std::size_t>(Terrain::count)> pieces{
        "", "terrain/wall", "terrain/water", "terrain/rubble", "terrain/goal", "", "terrain/door"};
    for (int index = 0; index < field.rows * field.columns; ++index) {
        const Cell cell{index / field.columns, index % field.columns};
        const Terrain terrain = field.tile(area, cell).terrain;
        const std::string_view piece = pieces.at(static_cast<std::size_t>(terrain));
        if (piece.empty()) continue;
        const Box box = layout.cell_box(cell).inset(terrain == Terrain::water ? -1 : 0);
        painter.posed_piece(piece, Transform::at(box.centre()).scaled(box.w / 108, box.h / 104), 1);
    }
}

}  // namespace

void draw_lawn(Painter& painter, const Field& field, AreaId area) {
    constexpr std::array<Colour, 4> greens{{{0x88c660}, {0x79b958}, {0x6fb054}, {0x7dbd5b}}};
    painter.piece("backdrops/meadow", screen_box.centre());
    const FieldLayout layout(field);
    painter.canvas.fill(lawn_box, {0x5f9e4c});
    for (int row = 0; row < field.rows; ++row) {
        for (int col = 0; col < field.columns; ++col) {
            painter.canvas.fill(layout.cell_box({row, col}), greens[row % 2 * 2 + col % 2]);
        }
        const Box lane = layout.cell_box({.row = row});
        painter.canvas.fill({lane.x, lane.bottom() - 3, layout.box().w, 3}, {0x2c7350, 0.22f});
    }

    Random scatter{7};  // The same every frame.
    const Box meadow = lawn_box.inset(14);
    for (int plant = 0; plant < 70; ++plant) {
        const Vec offset{static_cast<float>(scatter.below(static_cast<int>(meadow.w))),
                         static_cast<float>(scatter.below(static_cast<int>(meadow.h)))};
        painter.piece(plant % 5 == 0 ? "ui/flower" : "ui/tuft", meadow.corner() + offset, 0.75f);
    }
    if (!field.areas.empty()) draw_terrain(painter, field, layout, area);
    draw_roads(painter, field, layout);
}

}  // namespace lanekeep
