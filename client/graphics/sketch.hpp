#pragma once

#include <future>
#include <map>

#include "client/graphics/bitmap.hpp"
#include "client/graphics/sprite.hpp"

namespace lanekeep {

enum class Finish : std::uint8_t { plain, white, grey };

/// One picture of a sprite, as it is asked for and before it is made.
struct Sketch {
    static constexpr std::size_t whole = Sprite::max_parts;

    /// `scale` is pixels to each of the sprite's units.
    Sketch(const Sprite& sprite, std::size_t part, float scale, Finish with);

    std::string_view svg;
    int width;
    Finish finish;
    std::uint64_t id;  ///< In the atlas.

    [[nodiscard]] Bitmap made() const;
};

/// Makes many pictures on a thread of its own, so that no frame waits for them.
class Workshop {
public:
    using Pictures = std::vector<std::pair<std::uint64_t, Bitmap>>;

    void order(const Sketch& sketch) { orders_.try_emplace(sketch.id, sketch, sketch.svg); }
    [[nodiscard]] bool is_busy() const { return pictures_.valid(); }
    /// On all that has been ordered.
    void start();
    /// Nothing until they are all done.
    [[nodiscard]] std::optional<Pictures> collect();

private:
    /// With a copy of the text, as a sprite may go at any time.
    std::map<std::uint64_t, std::pair<Sketch, std::string>> orders_;
    std::future<Pictures> pictures_;
};

}  // namespace lanekeep
