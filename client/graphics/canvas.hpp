#pragma once

#include <vector>

#include "client/controls/viewport.hpp"
#include "client/graphics/atlas.hpp"
#include "client/graphics/sketch.hpp"
#include "client/graphics/transform.hpp"

namespace lanekeep {

struct Paint {
    Colour tint;
    Finish finish = Finish::plain;
};

/// Draws on the virtual screen. Everything is rasterised at the window's real resolution and
/// gathered into one list of triangles, which `submit` sends in a call for each change of texture.
class Canvas {
public:
    static constexpr std::size_t whole = Sketch::whole;

    explicit Canvas(SDL_Renderer& renderer) : renderer_(renderer), atlas_(renderer) {}

    /// Forgets what was drawn. Pictures made for another size are stretched. Once `rescale` says
    /// that the size has settled, new ones are made in the background.
    void begin(const Viewport& viewport, bool rescale = true);
    /// Sends the frame to the renderer, and returns the number of draw calls.
    int submit();
    /// Whether its pictures are those for its size.
    [[nodiscard]] bool is_sharp() const { return raster_scale_ == scale_; }
    /// After the graphics device has lost its textures.
    void forget_textures() { atlas_.clear(); }

    /// Moves whatever is drawn from now on.
    void shift(Vec by) { shift_ = by; }

    void fill(Box box, Colour colour);
    void rounded(Box box, float radius, Colour colour);
    void stroke(Vec from, Vec to, float thickness, Colour colour);
    void outline(Box box, float radius, float thickness, Colour colour);

    /// One part, or the `whole`. `place` maps the sprite's own coordinates to the screen; `detail`
    /// is its usual scale, which should not follow an animation.
    void part(const Sprite& sprite, std::size_t part, const Transform& place, float detail,
              Paint paint = {});
    /// Whole and upright, with its middle at `centre`.
    void sprite(const Sprite& sprite, Vec centre, float scale, Paint paint = {});
    /// The same, less whatever falls outside `window`.
    void cropped(const Sprite& sprite, Vec centre, float scale, Box window, Paint paint = {});

    // For text, which is made of regions too.
    [[nodiscard]] Atlas& atlas() { return atlas_; }
    [[nodiscard]] float pixels_per_unit() const { return raster_scale_; }
    /// Pixel for pixel, with the picture's corner at `corner`.
    void stamp(const Region& region, Vec corner, Colour colour);

private:
    struct Batch {
        SDL_Texture* texture;
        int first_index;
    };

    /// The region, and how many of its pixels make one of the sprite's units.
    std::pair<const Region&, float> raster(const Sprite& sprite, std::size_t part, float detail,
                                           Finish finish);
    void follow_scale(bool settled);
    const Region& disc(int radius, float thickness);
    void nine_slice(Box box, float radius, float thickness, Colour colour);
    [[nodiscard]] Vec to_pixels(Vec point) const { return origin_ + (point + shift_) * scale_; }
    [[nodiscard]] Box snapped(Box box) const;
    void quad(SDL_Texture* texture, Box uv, const Transform& unit_square_in_pixels, Colour colour);
    void quad(SDL_Texture* texture, Box uv, Box pixels, Colour colour);

    SDL_Renderer& renderer_;
    Atlas atlas_;
    Vec origin_;
    Vec shift_;
    float scale_ = 1;
    float raster_scale_ = 0;
    float ordered_scale_ = 0;
    bool ordering_ = false;  ///< All that this frame draws is wanted at `ordered_scale_`.
    Workshop workshop_;
    std::vector<SDL_Vertex> vertices_;
    std::vector<int> indices_;
    std::vector<Batch> batches_;
};

}  // namespace lanekeep
