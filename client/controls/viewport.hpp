#pragma once

#include <algorithm>
#include <optional>

#include "client/controls/geometry.hpp"

namespace lanekeep {

/// Fits the virtual screen into a window, with bars where the shapes differ. At high DPI a window
/// has more pixels than it has units, and the mouse moves in units.
struct Viewport {
    Vec window_units = {screen_box.w, screen_box.h};
    Vec pixels = window_units;

    /// Pixels to a virtual unit.
    [[nodiscard]] float scale() const {
        return std::min(pixels.x / screen_box.w, pixels.y / screen_box.h);
    }

    /// The pixel at which the virtual screen begins.
    [[nodiscard]] Vec origin() const {
        return {std::round((pixels.x - screen_box.w * scale()) / 2),
                std::round((pixels.y - screen_box.h * scale()) / 2)};
    }

    /// The one conversion for hover and click alike. Nothing in the bars.
    [[nodiscard]] std::optional<Vec> to_virtual(Vec mouse) const {
        const Vec pixel{mouse.x * pixels.x / window_units.x, mouse.y * pixels.y / window_units.y};
        const Vec point = (pixel - origin()) * (1 / scale());
        if (!screen_box.contains(point)) return std::nullopt;
        return point;
    }
};

}  // namespace lanekeep
