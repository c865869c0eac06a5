#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "client/graphics/sdl.hpp"

namespace lanekeep {

/// Pixels on their way into the atlas.
struct Bitmap {
    struct Pixel {
        std::uint8_t red = 255;
        std::uint8_t green = 255;
        std::uint8_t blue = 255;
        std::uint8_t alpha = 0;
    };

    int left = 0;  ///< Where it lies in the picture that it was cut from.
    int top = 0;
    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;

    /// What is visible of `surface`, in a clear border so that filtering finds no neighbour.
    [[nodiscard]] static Bitmap cut_from(SDL_Surface& surface);
    /// A white disc, or with `thickness` a ring.
    [[nodiscard]] static Bitmap disc(int radius, float thickness);

    /// The silhouette, `radius` pixels larger all round.
    [[nodiscard]] Bitmap grown(int radius) const;
    void whiten();
    void turn_grey();
};

/// Null if the text is not SVG.
[[nodiscard]] Owned<SDL_Surface> rasterise(std::string_view svg, int width);

}  // namespace lanekeep
