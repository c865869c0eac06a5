#pragma once

#include <optional>

#include "client/graphics/painter.hpp"

namespace lanekeep {

/// A sprite standing somewhere, with whatever it wears.
struct Figure {
    const Sprite* sprite = nullptr;
    const Sprite* armour = nullptr;
    Vec feet;
    float scale = 1;
    bool faces_left = false;

    /// Whole and unharmed. A goblin faces the castle.
    [[nodiscard]] static Figure of(Art& art, const UnitType& type, Vec feet, float scale);

    /// Maps `shown`, its own sprite or its armour, to the screen.
    [[nodiscard]] Transform place(const Sprite& shown, Vec stretch = {1, 1}) const;
};

/// What a figure is doing. All of it can go on at once.
struct Acting {
    static constexpr float wind_up_seconds = 0.22f;

    double time = 0;                    ///< Drives its breathing; offset it to break step.
    std::optional<double> strides;      ///< Walk cycles so far.
    std::optional<float> since_strike;  ///< Seconds; negative while winding up.
    bool lunges = false;
    Vec stretch{1, 1};
    Colour tint;
    Colour glaze = colours::white.faded(0);  ///< Laid over all of it, as a flash or frost is.
};

void draw_puppet(Canvas& canvas, const Figure& figure, const Acting& acting);

/// In one piece, so that it can be see-through.
void draw_still(Canvas& canvas, const Figure& figure, Paint paint);

}  // namespace lanekeep
