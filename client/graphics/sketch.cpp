#include "client/graphics/sketch.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace lanekeep {

Sketch::Sketch(const Sprite& sprite, std::size_t part, float scale, Finish with)
    : svg(part == whole ? sprite.svg : sprite.parts[part].svg),
      width(static_cast<int>(std::clamp(std::lround(sprite.size.x * scale), 1L, 8000L))),
      finish(with),
      id(std::uint64_t{sprite.id} << 24 | static_cast<std::uint64_t>(width) << 8 | part << 2 |
         static_cast<std::uint64_t>(finish)) {}

Bitmap Sketch::made() const {
    const auto surface = rasterise(svg, width);
    Bitmap bitmap = surface ? Bitmap::cut_from(*surface) : Bitmap{};
    if (finish == Finish::white) bitmap.whiten();
    if (finish == Finish::grey) bitmap.turn_grey();
    return bitmap;
}

void Workshop::start() {
    pictures_ = std::async(std::launch::async, [orders = std::exchange(orders_, {})]() mutable {
        Pictures pictures;
        pictures.reserve(orders.size());
        for (auto& [id, order] : orders) {
            order.first.svg = order.second;
            pictures.emplace_back(id, order.first.made());
        }
        return pictures;
    });
}

std::optional<Workshop::Pictures> Workshop::collect() {
    if (pictures_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return std::nullopt;
    return pictures_.get();
}

}  // namespace lanekeep
