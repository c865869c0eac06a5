#include "client/view/lawn.hpp"

#include "client/controls/layout.hpp"
#include "shared/support/random.hpp"

namespace lanekeep {

void draw_lawn(Painter& painter, const Field& field) {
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
}

}  // namespace lanekeep
