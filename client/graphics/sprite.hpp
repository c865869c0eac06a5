#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/controls/geometry.hpp"
#include "client/graphics/colour.hpp"

namespace lanekeep {

/// An SVG file, and the puppet that its top-level groups make. docs/packs.md has the attributes.
struct Sprite {
    static constexpr std::size_t max_parts = 30;

    struct Part {
        std::string name;
        std::string svg;  ///< A whole document, with this part alone in it.
        Vec pivot;
        std::optional<std::size_t> parent;
        float wind_up_degrees = 0;
        float strike_degrees = 0;
        bool hidden_after_strike = false;
    };

    std::uint32_t id = 0;  ///< Tells it from others in the atlas.
    std::string svg;
    Vec size;
    float scale = 1;   ///< On the field.
    float middle = 0;  ///< The height that a card centres on.
    float spin = 0;    ///< Degrees a second, in flight.
    bool faces_left = false;
    std::string replaces;  ///< The part that it hides when it is worn.
    Colour card_colour = colours::paper;
    std::vector<Part> parts;  ///< In draw order; at least one.

    /// Throws std::runtime_error, saying what is wrong.
    [[nodiscard]] static Sprite parse(std::string text, std::uint32_t id);

    /// Where a character stands: (64, 120) on the usual canvas.
    [[nodiscard]] Vec feet() const { return {size.x / 2, size.y * 15 / 16}; }
};

}  // namespace lanekeep
