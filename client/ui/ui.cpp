#include "client/ui/ui.hpp"

#include "client/view/easing.hpp"
#include "shared/support/text.hpp"

namespace lanekeep {
namespace {

void drop_last_character(std::string& text) {
    std::size_t last = 0;
    for (std::string_view rest = text; !rest.empty(); pop_character(rest))
        last = text.size() - rest.size();
    text.resize(last);
}

}  // namespace

void Ui::begin(Input next) {
    if (input.released) pressed_at_.reset();
    input = std::move(next);
    follow_controls();
    if (input.pressed && painter.since(surprised_at_) > 0.5f) pressed_at_ = input.pointer;
    wants_hand_cursor = false;
    sounds.tune = Tune::menu;
}

void Ui::ignore_stray_clicks() {
    pressed_at_.reset();
    surprised_at_ = painter.time;
}

bool Ui::clicked(Box box) {
    offer(box);
    if (!input.over(box)) return false;
    wants_hand_cursor = true;
    return input.released && pressed_at_ && box.contains(*pressed_at_);
}

void Ui::panel(Box box, Colour colour, float radius) {
    Canvas& canvas = painter.canvas;
    const Box inside = box.inset(3);
    canvas.rounded(box, radius, colours::ink);
    canvas.rounded(inside, radius - 3, colour.mixed(colours::ink, 0.35f));
    canvas.rounded({inside.x, inside.y, inside.w, inside.h - 6}, radius - 3, colour);
    canvas.rounded({inside.x + radius / 2, inside.y + 2, inside.w - radius, 3}, 1.5f,
                   colours::white.faded(0.35f));
}

bool Ui::button(Box box, std::string_view label, Colour colour) {
    const bool hovered = input.over(box);
    const bool held = hovered && pressed_at_ && box.contains(*pressed_at_);
    const Box shown = box.moved({0, held ? 2.0f : 0});
    panel(shown, hovered ? colour.mixed(colours::white, 0.2f) : colour,
          std::min(16.0f, box.h / 3.5f));
    painter.text.draw(label, shown.centre() - Vec{0, 3},
                      {.size = std::min(32.0f, std::round(box.h / 2)), .max_width = box.w - 16});
    if (colour.rgb == colours::green.rgb) suggest(box);
    const bool used = clicked(box);
    if (used) sounds.announce("button");
    return used;
}

void Ui::edit(TextBox& state) const {
    std::string added = input.typed;
    if (input.ctrl && input.key == SDLK_v) added = clipboard();
    if (!added.empty()) state.text = printable(state.text + added, state.max_characters);
    while (state.text.size() > state.max_bytes) drop_last_character(state.text);
    if (input.key != SDLK_BACKSPACE) return;
    if (input.ctrl) state.text.clear();
    drop_last_character(state.text);
}

bool Ui::text_box(Box box, TextBox& state, bool focused, std::string_view hint) {
    if (focused) edit(state);
    claims.letters = claims.letters || focused;
    painter.canvas.rounded(box, 11, focused ? colours::gold : colours::ink);
    painter.canvas.rounded(box.inset(3), 8, colours::well);

    TextStyle style{.size = std::min(20.0f, std::round(box.h / 2)),
                    .align = Align::left,
                    .face = Face::plain,
                    .outlined = false};
    const std::string stars(state.secret ? state.text.size() : 0, '*');
    std::string_view shown = state.secret ? stars : state.text;
    while (painter.text.width(shown, style) > box.w - 30) pop_character(shown);
    const Vec start{box.x + 13, box.centre().y};
    const float width = painter.text.draw(shown, start, style);
    if (state.text.empty()) {
        style.colour = colours::grey.faded(0.7f);
        style.max_width = box.w - 30;
        painter.text.draw(hint, start + Vec{4, 0}, style);
    }
    if (focused && wave(painter.time, 1) > -0.3f) {
        painter.canvas.fill(Box::around(start + Vec{width + 2, 0}, 2, style.size + 2),
                            colours::gold);
    }
    return clicked(box);
}

void Ui::ribbon(Vec centre, float scale, std::string_view title) {
    painter.piece("ui/ribbon", centre, scale);
    painter.text.draw(
        title, centre - Vec{0, 19 * scale},
        {.size = std::round(66 * scale), .colour = colours::gold, .max_width = 460 * scale});
}

Box Ui::board(Box box, std::string_view title) {
    panel(box, colours::wood, 18);
    const Box paper{box.x + 15, box.y + 15, box.w - 30, box.h - 34};
    painter.canvas.rounded(paper, 11, colours::ink);
    painter.canvas.rounded(paper.inset(2), 9, colours::paper);
    for (const float x : {box.x + 7, box.right() - 13}) {
        for (const float y : {box.y + 9, box.bottom() - 21})
            painter.canvas.rounded({x, y, 6, 6}, 3, colours::gold);
    }
    const Box tab = Box::around({box.centre().x, box.y + 2},
                                std::max(painter.text.width(title, {.size = 22}) + 70, 160.0f), 38);
    panel(tab, colours::red);
    painter.text.draw(title, tab.centre() - Vec{0, 3}, {.size = 22});
    return paper.inset(10);
}

bool Ui::toggle(Box box, std::string_view label, bool on, Colour text) {
    const Box square = Box::around({box.x + 12, box.centre().y}, 24, 24);
    painter.canvas.rounded(square, 7, colours::ink);
    painter.canvas.rounded(square.inset(2.5f), 5, colours::cream);
    if (on) painter.piece("ui/check", square.centre() + Vec{2, -2}, 0.46f);
    painter.text.draw(label, {box.x + 32, box.centre().y},
                      {.size = 16,
                       .colour = text,
                       .align = Align::left,
                       .face = Face::plain,
                       .outlined = false,
                       .max_width = box.w - 32});
    return clicked(box);
}

std::pair<std::size_t, std::size_t> Ui::pager(Box box, std::size_t& page, std::size_t items,
                                              std::size_t per_page) {
    const std::size_t pages = std::max<std::size_t>((items + per_page - 1) / per_page, 1);
    if (pages > 1 && button(Box::around({box.x, box.centre().y}, 32, 46), "<")) page += pages - 1;
    if (pages > 1 && button(Box::around({box.right(), box.centre().y}, 32, 46), ">")) ++page;
    page %= pages;
    return {page * per_page, std::min(per_page, items - page * per_page)};
}

Box Ui::dialog(std::string_view title) {
    constexpr Box board{320, 190, 640, 400};
    cover();
    painter.canvas.fill(screen_box, colours::shade.faded(0.5f));
    painter.piece("ui/board", board.centre());
    ribbon({board.centre().x, board.y + 8}, 0.72f, title);
    return {board.x + 44, board.y + 62, board.w - 88, board.h - 100};
}

float Ui::prose(Box paper, float y, std::string_view text, Colour colour) {
    return painter.text.paragraph(text, {paper.centre().x, y},
                                  {.size = 19,
                                   .colour = colour,
                                   .face = Face::plain,
                                   .outlined = false,
                                   .max_width = paper.w});
}

std::string Ui::clipboard() {
    std::string text = Owned<char>(SDL_GetClipboardText()).get();
    // Lines must not run together, and a password is often copied with its line end.
    text.erase(text.find_last_not_of("\r\n") + 1);
    std::ranges::replace(text, '\n', ' ');
    return text;
}

void Ui::copy_to_clipboard(const std::string& text) { SDL_SetClipboardText(text.c_str()); }

}  // namespace lanekeep
