#pragma once

#include <unordered_map>
#include <vector>

#include "client/controls/geometry.hpp"
#include "client/graphics/bitmap.hpp"

namespace lanekeep {

/// A bitmap's place in the atlas.
struct Region {
    SDL_Texture* texture = nullptr;  ///< Null if there was nothing to see.
    Box uv;
    Box pixels;  ///< Where it lay in the picture that it was cut from.
};

/// Packs everything that is drawn into a few textures, so that a frame takes few draw calls.
class Atlas {
public:
    enum class Source : std::uint8_t { sprite, glyph, disc };

    explicit Atlas(SDL_Renderer& renderer) : renderer_(renderer) {}

    /// `make` is called only the first time. `id` must fit in 56 bits.
    const Region& region(Source source, std::uint64_t id, auto make) {
        const std::uint64_t key = (id << 8) | static_cast<std::uint64_t>(source);
        const auto found = regions_.find(key);
        return found != regions_.end() ? found->second : regions_[key] = add(make());
    }

    /// Only between frames, as it voids every region.
    void clear();
    [[nodiscard]] std::size_t size() const { return regions_.size(); }
    [[nodiscard]] bool overgrown() const { return pages_.size() > 8; }

private:
    static constexpr int page_size = 2048;

    struct Shelf {
        SDL_Texture* page;
        int top;
        int height;
        int used;
    };

    Region add(const Bitmap& bitmap);
    SDL_Texture* new_page(int width, int height);
    Shelf& shelf_for(const Bitmap& bitmap);

    SDL_Renderer& renderer_;
    std::vector<Owned<SDL_Texture>> pages_;
    std::vector<Shelf> shelves_;
    std::unordered_map<std::uint64_t, Region> regions_;
};

}  // namespace lanekeep
