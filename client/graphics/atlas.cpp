#include "client/graphics/atlas.hpp"

namespace lanekeep {

void Atlas::clear() {
    regions_.clear();
    shelves_.clear();
    pages_.clear();
}

Region Atlas::add(const Bitmap& bitmap) {
    if (bitmap.pixels.empty()) return {};
    Region region{.uv = {0, 0, 1, 1},
                  .pixels = {static_cast<float>(bitmap.left), static_cast<float>(bitmap.top),
                             static_cast<float>(bitmap.width), static_cast<float>(bitmap.height)}};
    SDL_Rect place{0, 0, bitmap.width, bitmap.height};
    if (bitmap.width > page_size || bitmap.height > page_size / 4) {
        region.texture = new_page(bitmap.width, bitmap.height);
    } else {
        Shelf& shelf = shelf_for(bitmap);
        place.x = shelf.used;
        place.y = shelf.top;
        shelf.used += bitmap.width;
        region.texture = shelf.page;
        constexpr float texel = 1.0f / page_size;
        region.uv = {place.x * texel, place.y * texel, place.w * texel, place.h * texel};
    }
    SDL_UpdateTexture(region.texture, &place, bitmap.pixels.data(), bitmap.width * 4);
    return region;
}

SDL_Texture* Atlas::new_page(int width, int height) {
    auto page = own(SDL_CreateTexture(&renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                                      width, height),
                    "make a texture");
    SDL_SetTextureBlendMode(page.get(), SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(page.get(), SDL_ScaleModeLinear);
    return pages_.emplace_back(std::move(page)).get();
}

Atlas::Shelf& Atlas::shelf_for(const Bitmap& bitmap) {
    const int height = (bitmap.height + 15) / 16 * 16;
    for (Shelf& shelf : shelves_) {
        const bool snug = shelf.height >= height && shelf.height <= height * 3 / 2;
        if (snug && shelf.used + bitmap.width <= page_size) return shelf;
    }
    const int top = shelves_.empty() ? page_size : shelves_.back().top + shelves_.back().height;
    if (top + height > page_size) {
        shelves_.push_back({new_page(page_size, page_size), 0, height, 0});
    } else {
        shelves_.push_back({shelves_.back().page, top, height, 0});
    }
    return shelves_.back();
}

}  // namespace lanekeep
