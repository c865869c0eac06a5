#pragma once

#include "client/graphics/art.hpp"
#include "client/graphics/canvas.hpp"
#include "client/graphics/label.hpp"
#include "client/graphics/type_case.hpp"

namespace lanekeep {

/// Everything that drawing needs, passed as one.
struct Painter {
    Painter(SDL_Renderer& renderer, std::map<std::string, FilePath> sprites)
        : art(std::move(sprites)), canvas(renderer), text(canvas) {}

    Art art;
    Canvas canvas;
    TypeCase text;
    double time = 0;  ///< Real seconds, for whatever moves while the match stands still.

    bool reduced_motion = false;  ///< Nothing shakes, flashes, spins or slides but what must.

    void piece(std::string_view name, Vec centre, float scale = 1, Paint paint = {}) {
        canvas.sprite(art.piece(name), centre, scale, paint);
    }

    /// A piece that is turned or stretched: `place` has its middle for an origin.
    void posed_piece(std::string_view name, const Transform& place, float scale, Paint paint = {}) {
        const Sprite& sprite = art.piece(name);
        canvas.part(sprite, Canvas::whole, place.scaled(scale).moved(sprite.size * -0.5f), scale,
                    paint);
    }

    /// Seconds since `then`.
    [[nodiscard]] float since(double then) const { return static_cast<float>(time - then); }
};

/// Long before anything that is timed from it.
constexpr double long_ago = -1e6;

}  // namespace lanekeep
