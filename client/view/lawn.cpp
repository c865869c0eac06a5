#include "client/view/lawn.hpp"

#include <bitset>

#include "client/controls/layout.hpp"
#include "client/view/easing.hpp"
#include "client/view/lands.hpp"
#include "shared/content/cells.hpp"
#include "shared/support/random.hpp"

namespace lanekeep {

namespace {

/// All the edges go down before any of the earth, so that roads merge where they meet.
void draw_roads(Painter& painter, const Field& field, const FieldLayout& layout,
                const LandLook& look) {
    const Box cell = layout.cell_box({});
    const float width = 0.74f * std::min(cell.w, cell.h);
    for (const auto& [extra, colour] : std::to_array<std::pair<float, Colour>>(
             {{10, look.road[0]}, {0, look.road[1]}, {-0.55f * width, look.road[2]}})) {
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
    for (const Cell cell : cells_by_row(field)) {
        const Terrain terrain = field.tile(area, cell).terrain;
        const std::string_view piece = pieces.at(static_cast<std::size_t>(terrain));
        if (piece.empty()) continue;
        const Box box = layout.cell_box(cell).inset(terrain == Terrain::water ? -1 : 0);
        painter.posed_piece(piece, stretched_over(box), 1);
    }
}

}  // namespace

void draw_fog(Painter& painter, const Sight& sight) {
    const Field& field = sight.setup.field;
    const int first = std::max(field.columns - sight.setup.scenery.fog, 0);
    if (first == field.columns) return;
    const FieldLayout layout(field);
    std::bitset<std::size_t{max_rows} * (max_columns + 1)> lit;
    const auto each_cell = [&](auto visit) {
        for (int index = first * field.rows; index < (field.columns + 1) * field.rows; ++index)
            visit(index, centre_of({index % field.rows, index / field.rows}));
    };
    for (const Seen& entity : sight.view.entities) {
        const auto* lantern = sight.setup.type_of(entity).ability<LanternSpec>();
        if (lantern == nullptr || !entity.in_sight()) continue;
        each_cell([&](int index, Point centre) {
            lit[index] = lit[index] || within(lantern->radius, sight.position(entity), centre);
        });
    }
    const Box cell = layout.cell_box({});
    const double time = painter.reduced_motion ? 0 : painter.time;
    each_cell([&](int index, Point centre) {
        const Vec drift{9 * wave(time + index * 1.7, 7), 4 * wave(time + index * 2.3, 5) - 8};
        painter.posed_piece(
            "ui/fog",
            Transform::at(layout.to_screen(centre) + drift).scaled(cell.w / 108, cell.h / 92), 1,
            {colours::white.faded(lit[index] ? 0.1f : 0.85f)});
    });
}

void draw_lawn(Painter& painter, const Field& field, Land land, AreaId area) {
    const LandLook& look = look_of(land);
    painter.piece(look.backdrop, screen_box.centre());
    const FieldLayout layout(field);
    painter.canvas.fill(lawn_box, look.verge);
    for (int row = 0; row < field.rows; ++row) {
        for (int col = 0; col < field.columns; ++col) {
            painter.canvas.fill(layout.cell_box({row, col}), look.cells[row % 2 * 2 + col % 2]);
        }
        const Box lane = layout.cell_box({.row = row});
        painter.canvas.fill({lane.x, lane.bottom() - 3, layout.box().w, 3},
                            look.verge.mixed(colours::ink, 0.4f).faded(0.22f));
    }

    Random scatter{7};  // The same every frame.
    const Box meadow = lawn_box.inset(14);
    for (int plant = 0; plant < 70; ++plant) {
        const Vec offset{static_cast<float>(scatter.below(static_cast<int>(meadow.w))),
                         static_cast<float>(scatter.below(static_cast<int>(meadow.h)))};
        painter.piece(plant % 5 == 0 ? look.flower : look.tuft, meadow.corner() + offset, 0.75f);
    }
    if (!field.areas.empty()) draw_terrain(painter, field, layout, area);
    draw_roads(painter, field, layout, look);
}

}  // namespace lanekeep
