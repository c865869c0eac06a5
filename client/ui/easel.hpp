#pragma once

#include "client/graphics/display.hpp"
#include "client/ui/ui.hpp"
#include "shared/content/pack.hpp"

namespace lanekeep {

/// A window that is not there, for making pictures.
struct Easel {
    explicit Easel(const Pack& art, int width = 1280)
        : display(Display::Mode::off_screen, width, width * 9 / 16),
          painter(display.renderer(), art.sprites) {}

    void save(const FilePath& file, auto draw) {
        painter.canvas.begin(display.viewport());
        draw();
        painter.canvas.submit();
        display.save_png(file);
    }

    Display display;
    Painter painter;
    Ui ui{painter};
};

}  // namespace lanekeep
