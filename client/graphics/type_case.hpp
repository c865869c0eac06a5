#pragma once

#include <SDL_ttf.h>

#include <map>
#include <string_view>
#include <tuple>
#include <unordered_map>

#include "client/graphics/canvas.hpp"
#include "shared/support/files.hpp"

namespace lanekeep {

enum class Face : std::uint8_t { display, plain };
enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    float size = 18;
    Colour colour = colours::white;
    Align align = Align::centre;
    Face face = Face::display;
    bool outlined = true;    ///< In ink, for text on art.
    float max_width = 1e6f;  ///< Longer text shrinks a little, and is then cut short.
};

/// Sets text from glyphs in the atlas, each made at its final size, so changing text costs nothing.
class TypeCase {
public:
    explicit TypeCase(Canvas& canvas);
    TypeCase(const TypeCase&) = delete;
    TypeCase& operator=(const TypeCase&) = delete;
    ~TypeCase();

    /// `anchor` is level with the middle of the capitals. Returns the width.
    float draw(std::string_view text, Vec anchor, TextStyle style);
    /// Breaks lines to keep within `max_width`, at spaces where it can. Returns the height.
    float paragraph(std::string_view text, Vec anchor, const TextStyle& style, int max_lines = 12);
    [[nodiscard]] float paragraph_height(std::string_view text, const TextStyle& style);
    [[nodiscard]] static float line_height(const TextStyle& style) { return style.size * 1.3f; }
    [[nodiscard]] float width(std::string_view text, const TextStyle& style);

private:
    struct Font {
        Face face;
        int pixels;
    };
    struct Metrics {
        bool provided = false;
        int advance = 0;
        Vec corner;  ///< Of the rendered glyph, from the pen.
    };

    Font font_for(std::string_view text, const TextStyle& style);
    TTF_Font* open(Font font);
    const Metrics& metrics(Font font, char32_t character);
    float width(std::string_view text, Font font);
    /// As much of the start of `text` as is no wider than `room`.
    std::string_view fitting(std::string_view text, Font font, float room);
    std::string_view pop_line(std::string_view& text, const TextStyle& style);
    void set_line(std::string_view text, Vec pen, Font font, int outline, Colour colour);

    Canvas& canvas_;
    FilePath folder_;
    float opened_for_scale_ = 0;
    std::map<std::tuple<Face, int>, std::unique_ptr<TTF_Font, decltype(&TTF_CloseFont)>> fonts_;
    std::unordered_map<std::uint64_t, Metrics> metrics_;
};

}  // namespace lanekeep
