#include "client/graphics/bitmap.hpp"

#include <SDL_image.h>

#include <algorithm>
#include <cmath>
#include <span>

namespace lanekeep {

Bitmap Bitmap::cut_from(SDL_Surface& surface) {
    const auto rgba =
        own(SDL_ConvertSurfaceFormat(&surface, SDL_PIXELFORMAT_RGBA32, 0), "read a picture");
    const auto row = [&](int y) {
        return std::span(
            static_cast<const Pixel*>(rgba->pixels) + std::ptrdiff_t{y} * rgba->pitch / 4, rgba->w);
    };
    const auto visible = [](const Pixel& pixel) { return pixel.alpha != 0; };
    SDL_Rect seen{};
    for (int y = 0; y < rgba->h; ++y) {
        const auto pixels = row(y);
        const auto first = static_cast<int>(std::ranges::find_if(pixels, visible) - pixels.begin());
        const auto end =
            static_cast<int>(pixels.rend() - std::find_if(pixels.rbegin(), pixels.rend(), visible));
        const SDL_Rect line{first, y, end - first, 1};
        SDL_UnionRect(&seen, &line, &seen);
    }
    if (SDL_RectEmpty(&seen) == SDL_TRUE) return {};

    Bitmap bitmap{seen.x - 1, seen.y - 1, seen.w + 2, seen.h + 2};
    bitmap.pixels.reserve(static_cast<std::size_t>(bitmap.width) * bitmap.height);
    for (int y = -1; y <= seen.h; ++y) {
        // The border takes the colour beside it, or edges would blend towards another.
        const auto line = row(seen.y + std::clamp(y, 0, seen.h - 1)).subspan(seen.x, seen.w);
        for (int x = -1; x <= seen.w; ++x) {
            Pixel& pixel = bitmap.pixels.emplace_back(line[std::clamp(x, 0, seen.w - 1)]);
            if (x < 0 || y < 0 || x == seen.w || y == seen.h) pixel.alpha = 0;
        }
    }
    return bitmap;
}

Bitmap Bitmap::disc(int radius, float thickness) {
    // Two pixels in the middle are straight edge, which is stretched to make rounded boxes.
    const int size = 2 * radius + 4;
    Bitmap bitmap{.width = size, .height = size};
    const auto from_middle = [&](int at) {
        return std::max(std::abs(at + 0.5f - size / 2.0f) - 1, 0.0f);
    };
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const float inside = radius - std::hypot(from_middle(x), from_middle(y));
            float coverage = std::clamp(inside + 0.5f, 0.0f, 1.0f);
            if (thickness > 0) coverage *= std::clamp(thickness - inside + 0.5f, 0.0f, 1.0f);
            bitmap.pixels.push_back({.alpha = static_cast<std::uint8_t>(coverage * 255)});
        }
    }
    return bitmap;
}

Bitmap Bitmap::grown(int radius) const {
    if (pixels.empty()) return {};
    Bitmap result{left - radius, top - radius, width + 2 * radius, height + 2 * radius};
    result.pixels.resize(static_cast<std::size_t>(result.width) * result.height);
    const auto alpha = [&](int x, int y) { return pixels[y * width + x].alpha; };
    const auto spread = [&](int x, int y, int reach) {
        const float edge = static_cast<float>(reach) + static_cast<float>(alpha(x, y)) / 255;
        for (int down = -reach; down <= reach; ++down) {
            for (int across = -reach; across <= reach; ++across) {
                const float coverage =
                    std::clamp(edge - std::sqrt(static_cast<float>(across * across + down * down)),
                               0.0f, 1.0f);
                Pixel& pixel =
                    result.pixels[(y + radius + down) * result.width + x + radius + across];
                pixel.alpha = std::max(pixel.alpha, static_cast<std::uint8_t>(coverage * 255));
            }
        }
    };
    for (int y = 1; y < height - 1; ++y) {
        for (int x = 1; x < width - 1; ++x) {
            const bool inside = std::min({alpha(x - 1, y), alpha(x + 1, y), alpha(x, y - 1),
                                          alpha(x, y + 1)}) == 255;
            if (alpha(x, y) != 0) spread(x, y, inside ? 0 : radius);
        }
    }
    return result;
}

void Bitmap::whiten() {
    for (Pixel& pixel : pixels) pixel = {.alpha = pixel.alpha};
}

void Bitmap::turn_grey() {
    for (Pixel& pixel : pixels) {
        const auto grey =
            static_cast<std::uint8_t>((pixel.red * 77 + pixel.green * 150 + pixel.blue * 29) >> 8);
        pixel = {grey, grey, grey, pixel.alpha};
    }
}

Owned<SDL_Surface> rasterise(std::string_view svg, int width) {
    const std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> source(
        SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size())), SDL_RWclose);
    return Owned<SDL_Surface>(source ? IMG_LoadSizedSVG_RW(source.get(), width, 0) : nullptr);
}

}  // namespace lanekeep
