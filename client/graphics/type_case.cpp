#include "client/graphics/type_case.hpp"

#include "shared/support/text.hpp"

namespace lanekeep {
namespace {

char32_t next_character(std::string_view& text) { return pop_character(text).value_or(U'?'); }

std::uint64_t glyph_id(Face face, int pixels, char32_t character) {
    return std::uint64_t{character} << 16 | static_cast<std::uint64_t>(pixels) << 1 |
           static_cast<std::uint64_t>(face);
}

}  // namespace

TypeCase::TypeCase(Canvas& canvas) : canvas_(canvas), folder_(installed_folder("fonts")) {
    if (TTF_Init() != 0) throw_sdl_error("start SDL_ttf");
}

TypeCase::~TypeCase() {
    fonts_.clear();
    TTF_Quit();
}

TTF_Font* TypeCase::open(Font font) {
    const std::tuple key{font.face, font.pixels};
    if (const auto found = fonts_.find(key); found != fonts_.end()) return found->second.get();
    const FilePath file =
        folder_ / (font.face == Face::display ? "CherryBomb-Regular.otf" : "Lato-Black.ttf");
    TTF_Font* opened = TTF_OpenFont(file.string().c_str(), font.pixels);
    if (opened == nullptr) throw_sdl_error("read " + file.string());
    TTF_SetFontHinting(opened, TTF_HINTING_LIGHT);
    fonts_.try_emplace(key, opened, TTF_CloseFont);
    return opened;
}

const TypeCase::Metrics& TypeCase::metrics(Font font, char32_t character) {
    const auto [entry, is_new] = metrics_.try_emplace(glyph_id(font.face, font.pixels, character));
    Metrics& result = entry->second;
    if (!is_new) return result;
    TTF_Font* opened = open(font);
    int left = 0;
    int top = 0;
    TTF_GlyphMetrics32(opened, character, &left, nullptr, nullptr, &top, &result.advance);
    result.provided = TTF_GlyphIsProvided32(opened, character) != 0;
    // SDL_ttf moves a glyph that would stick out of its line to the left or above.
    result.corner = {static_cast<float>(std::min(left, 0)),
                     static_cast<float>(-std::max(top, TTF_FontAscent(opened)))};
    return result;
}

/// The display face lacks whole alphabets, and is muddy when small.
TypeCase::Font TypeCase::font_for(std::string_view text, const TextStyle& style) {
    if (opened_for_scale_ != canvas_.pixels_per_unit()) {
        opened_for_scale_ = canvas_.pixels_per_unit();
        fonts_.clear();
        metrics_.clear();
    }
    Font font{style.size < 16 ? Face::plain : style.face,
              std::max(1, static_cast<int>(std::lround(style.size * opened_for_scale_)))};
    while (font.face == Face::display && !text.empty()) {
        if (!metrics(font, next_character(text)).provided) font.face = Face::plain;
    }
    return font;
}

float TypeCase::width(std::string_view text, Font font) {
    int pixels = 0;
    while (!text.empty()) pixels += metrics(font, next_character(text)).advance;
    return static_cast<float>(pixels) / opened_for_scale_;
}

float TypeCase::width(std::string_view text, const TextStyle& style) {
    return width(text, font_for(text, style));
}

void TypeCase::set_line(std::string_view text, Vec pen, Font font, int outline, Colour colour) {
    while (!text.empty()) {
        const char32_t character = next_character(text);
        const Metrics& glyph = metrics(font, character);
        const std::uint64_t id = glyph_id(font.face, font.pixels, character) << 8 | outline;
        const Region& region = canvas_.atlas().region(Atlas::Source::glyph, id, [&] {
            const Owned<SDL_Surface> surface(
                TTF_RenderGlyph32_Blended(open(font), character, {255, 255, 255, 255}));
            Bitmap bitmap = surface ? Bitmap::cut_from(*surface) : Bitmap{};
            bitmap.whiten();
            bitmap.left += static_cast<int>(glyph.corner.x);
            bitmap.top += static_cast<int>(glyph.corner.y);
            // SDL_ttf's own outline leaves holes in small counters, as of "e".
            return outline > 0 ? bitmap.grown(outline) : bitmap;
        });
        canvas_.stamp(region, pen, colour);
        pen.x += static_cast<float>(glyph.advance) / opened_for_scale_;
    }
}

float TypeCase::draw(std::string_view text, Vec anchor, TextStyle style) {
    for (int shrinks = 0; shrinks < 3 && width(text, style) > style.max_width; ++shrinks) {
        style.size *= 0.88f;
    }
    const Font font = font_for(text, style);
    std::string_view ending;
    if (width(text, font) > style.max_width) {
        ending = "...";
        text = fitting(text, font, style.max_width - width(ending, font));
    }

    const float text_width = width(text, font);
    const float total = text_width + width(ending, font);
    // A whole number of pixels from the anchor, or letters would round apart as the text moves.
    const float back = std::round(total * static_cast<float>(style.align) / 2 * opened_for_scale_);
    const Vec pen{anchor.x - back / opened_for_scale_ + 0.01f, anchor.y + style.size * 0.36f};
    const auto set = [&](int outline, Colour colour) {
        set_line(text, pen, font, outline, colour);
        set_line(ending, pen + Vec{text_width, 0}, font, outline, colour);
    };
    if (style.outlined) {
        const float thickness = std::max(2.0f, style.size / 11) * opened_for_scale_;
        set(std::clamp(static_cast<int>(std::lround(thickness)), 1, 255),
            colours::ink.faded(style.colour.alpha));
    }
    set(0, style.colour);
    return total;
}

std::string_view TypeCase::fitting(std::string_view text, Font font, float room) {
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t before = text.size() - rest.size();
        room -= static_cast<float>(metrics(font, next_character(rest)).advance) / opened_for_scale_;
        if (room < 0 && before > 0) return text.substr(0, before);
    }
    return text;
}

std::string_view TypeCase::pop_line(std::string_view& text, const TextStyle& style) {
    std::string_view line = fitting(text, font_for(text, style), style.max_width);
    if (line.size() < text.size()) line = line.substr(0, text.rfind(' ', line.size()));
    text.remove_prefix(line.size());
    if (text.starts_with(' ')) text.remove_prefix(1);
    return line;
}

float TypeCase::paragraph(std::string_view text, Vec anchor, const TextStyle& style,
                          int max_lines) {
    float height = 0;
    for (int line = 1; !text.empty() && line <= max_lines; ++line) {
        draw(line == max_lines ? text : pop_line(text, style), anchor + Vec{0, height}, style);
        height += line_height(style);
    }
    return height;
}

float TypeCase::paragraph_height(std::string_view text, const TextStyle& style) {
    float height = 0;
    for (; !text.empty(); height += line_height(style)) pop_line(text, style);
    return height;
}

}  // namespace lanekeep
