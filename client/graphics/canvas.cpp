#include "client/graphics/canvas.hpp"

#include <array>
#include <utility>

namespace lanekeep {
namespace {

Box scaled(Box box, float factor) {
    return {box.x * factor, box.y * factor, box.w * factor, box.h * factor};
}

}  // namespace

void Canvas::begin(const Viewport& viewport, bool rescale) {
    origin_ = viewport.origin();
    scale_ = viewport.scale();
    shift_ = {};
    if (raster_scale_ == 0 || atlas_.overgrown()) {
        atlas_.clear();
        raster_scale_ = scale_;
    }
    follow_scale(rescale);
    vertices_.clear();
    indices_.clear();
    batches_.clear();
}

void Canvas::follow_scale(bool settled) {
    if (std::exchange(ordering_, false)) workshop_.start();
    if (!workshop_.is_busy()) {
        ordering_ = settled && !is_sharp();
        ordered_scale_ = scale_;
    } else if (auto pictures = workshop_.collect(); pictures && ordered_scale_ == scale_) {
        atlas_.clear();
        raster_scale_ = scale_;
        for (auto& picture : *pictures)
            atlas_.region(Atlas::Source::sprite, picture.first,
                          [&] { return std::move(picture.second); });
    }
}

int Canvas::submit() {
    shift_ = {};
    const Box screen = snapped(screen_box);
    const SDL_Rect clip{static_cast<int>(screen.x), static_cast<int>(screen.y),
                        static_cast<int>(screen.w), static_cast<int>(screen.h)};
    SDL_RenderSetClipRect(&renderer_, nullptr);
    SDL_SetRenderDrawColor(&renderer_, 0x1a, 0x0e, 0x18, 0xff);
    SDL_RenderClear(&renderer_);
    SDL_RenderSetClipRect(&renderer_, &clip);
    for (std::size_t batch = 0; batch < batches_.size(); ++batch) {
        const int first = batches_[batch].first_index;
        const int end = batch + 1 < batches_.size() ? batches_[batch + 1].first_index
                                                    : static_cast<int>(indices_.size());
        SDL_RenderGeometry(&renderer_, batches_[batch].texture, vertices_.data(),
                           static_cast<int>(vertices_.size()), &indices_[first], end - first);
    }
    return static_cast<int>(batches_.size());
}

Box Canvas::snapped(Box box) const {
    const Vec from = to_pixels(box.corner());
    const Vec to = to_pixels({box.right(), box.bottom()});
    const Vec corner{std::round(from.x), std::round(from.y)};
    return {corner.x, corner.y, std::round(to.x) - corner.x, std::round(to.y) - corner.y};
}

void Canvas::quad(SDL_Texture* texture, Box uv, const Transform& unit_square_in_pixels,
                  Colour colour) {
    if (texture == nullptr || colour.alpha <= 0) return;
    if (batches_.empty() || batches_.back().texture != texture) {
        batches_.push_back({texture, static_cast<int>(indices_.size())});
    }
    const auto first = static_cast<int>(vertices_.size());
    for (const int corner : {0, 1, 2, 2, 1, 3}) indices_.push_back(first + corner);
    const SDL_Color rgba{static_cast<Uint8>(colour.rgb >> 16), static_cast<Uint8>(colour.rgb >> 8),
                         static_cast<Uint8>(colour.rgb),
                         static_cast<Uint8>(std::min(colour.alpha, 1.0f) * 255)};
    for (const Vec corner : {Vec{0, 0}, Vec{1, 0}, Vec{0, 1}, Vec{1, 1}}) {
        const Vec at = unit_square_in_pixels(corner);
        vertices_.push_back({{at.x, at.y}, rgba, {uv.x + uv.w * corner.x, uv.y + uv.h * corner.y}});
    }
}

void Canvas::quad(SDL_Texture* texture, Box uv, Box pixels, Colour colour) {
    if (pixels.w <= 0 || pixels.h <= 0) return;
    quad(texture, uv, Transform::at(pixels.corner()).scaled(pixels.w, pixels.h), colour);
}

const Region& Canvas::disc(int radius, float thickness) {
    const auto id =
        static_cast<std::uint64_t>(radius) << 16 | static_cast<std::uint64_t>(thickness * 4);
    return atlas_.region(Atlas::Source::disc, id, [&] { return Bitmap::disc(radius, thickness); });
}

void Canvas::fill(Box box, Colour colour) {
    const Region& solid = disc(4, 0);
    quad(solid.texture, Box::around(solid.uv.centre(), solid.uv.w / 6, solid.uv.h / 6),
         snapped(box), colour);
}

void Canvas::stroke(Vec from, Vec to, float thickness, Colour colour) {
    const Region& solid = disc(4, 0);
    const Vec along = to_pixels(to) - to_pixels(from);
    if (along.length() == 0) return;
    const Vec across = Vec{-along.y, along.x} * (thickness * scale_ / along.length());
    quad(solid.texture, Box::around(solid.uv.centre(), solid.uv.w / 6, solid.uv.h / 6),
         Transform{along, across, to_pixels(from) - across * 0.5f}, colour);
}

void Canvas::rounded(Box box, float radius, Colour colour) { nine_slice(box, radius, 0, colour); }

void Canvas::outline(Box box, float radius, float thickness, Colour colour) {
    nine_slice(box, radius, thickness * raster_scale_, colour);
}

void Canvas::nine_slice(Box box, float radius, float thickness, Colour colour) {
    const Box pixels = snapped(box);
    const float fits = std::floor(std::min(pixels.w, pixels.h) / 2);
    if (fits < 1) return;
    const float corner = std::clamp(std::round(radius * scale_), 1.0f, fits);
    const int texels = std::max(1, static_cast<int>(std::lround(corner * raster_scale_ / scale_)));
    const Region& region = disc(texels, thickness);

    // In texels: the border, a corner, the straight middle, the other corner.
    const float size = region.pixels.w;
    const std::array<float, 3> from{1, size / 2 - 0.5f, size / 2 + 1};
    const std::array<float, 3> span{static_cast<float>(texels), 1, static_cast<float>(texels)};
    const std::array xs{pixels.x, pixels.x + corner, pixels.right() - corner, pixels.right()};
    const std::array ys{pixels.y, pixels.y + corner, pixels.bottom() - corner, pixels.bottom()};
    for (std::size_t row = 0; row < 3; ++row) {
        for (std::size_t col = 0; col < 3; ++col) {
            if (thickness > 0 && row == 1 && col == 1) continue;
            const Box uv = scaled({from[col], from[row], span[col], span[row]}, region.uv.w / size);
            quad(region.texture, uv.moved(region.uv.corner()),
                 Box{xs[col], ys[row], xs[col + 1] - xs[col], ys[row + 1] - ys[row]}, colour);
        }
    }
}

std::pair<const Region&, float> Canvas::raster(const Sprite& sprite, std::size_t part, float detail,
                                               Finish finish) {
    if (ordering_) workshop_.order({sprite, part, detail * ordered_scale_, finish});
    const Sketch sketch(sprite, part, detail * raster_scale_, finish);
    return {atlas_.region(Atlas::Source::sprite, sketch.id, [&] { return sketch.made(); }),
            static_cast<float>(sketch.width) / sprite.size.x};
}

void Canvas::part(const Sprite& sprite, std::size_t part, const Transform& place, float detail,
                  Paint paint) {
    // It will seldom sit on whole pixels, where filtering would blur an exact-size picture.
    constexpr float sharpening = 1.5f;
    const auto [region, density] = raster(sprite, part, detail * sharpening, paint.finish);
    const Box box = scaled(region.pixels, 1 / density);
    const Transform square = place.moved(box.corner()).scaled(box.w, box.h);
    quad(region.texture, region.uv,
         Transform{square.right * scale_, square.down * scale_, to_pixels(square.origin)},
         paint.tint);
}

void Canvas::sprite(const Sprite& sprite, Vec centre, float scale, Paint paint) {
    cropped(sprite, centre, scale, screen_box.inset(-100), paint);
}

void Canvas::cropped(const Sprite& sprite, Vec centre, float scale, Box window, Paint paint) {
    const auto [region, density] = raster(sprite, whole, scale, paint.finish);
    const Vec corner =
        snapped(Box::around(centre, sprite.size.x * scale, sprite.size.y * scale)).corner();
    const Box all = scaled(region.pixels, scale_ / raster_scale_).moved(corner);
    const Box limit = snapped(window);
    const Vec from{std::max(all.x, limit.x), std::max(all.y, limit.y)};
    const Box seen{from.x, from.y, std::min(all.right(), limit.right()) - from.x,
                   std::min(all.bottom(), limit.bottom()) - from.y};
    const Box& uv = region.uv;
    quad(region.texture,
         {uv.x + uv.w * (seen.x - all.x) / all.w, uv.y + uv.h * (seen.y - all.y) / all.h,
          uv.w * seen.w / all.w, uv.h * seen.h / all.h},
         seen, paint.tint);
}

void Canvas::stamp(const Region& region, Vec corner, Colour colour) {
    const Vec pixel = snapped({corner.x, corner.y, 0, 0}).corner();
    quad(region.texture, region.uv, scaled(region.pixels, scale_ / raster_scale_).moved(pixel),
         colour);
}

}  // namespace lanekeep
