#include "client/ui/chat_box.hpp"

#include <utility>

#include "client/view/easing.hpp"
#include "client/view/seat_style.hpp"

namespace lanekeep {
namespace {

constexpr std::size_t lines_kept = 5;
constexpr float seconds_shown = 9;
constexpr TextStyle chat_style{
    .size = 17, .align = Align::left, .face = Face::plain, .outlined = false};

}  // namespace

void ChatBox::add(SeatId seat, const std::string& name, const std::string& text) {
    lines_.push_front({seat, seat == no_seat ? "" : name + ": ", text, ui_.painter.time});
    if (lines_.size() > lines_kept) lines_.pop_back();
}

float ChatBox::draw(const Line& line, Box box, float opacity) {
    Painter& painter = ui_.painter;
    const bool spoken = line.seat != no_seat;
    const float indent =
        (spoken ? 36 : 16) + std::min(painter.text.width(line.speaker, chat_style), 150.0f);
    TextStyle style = chat_style;
    style.max_width = box.w - indent - 12;
    const float extra =
        painter.text.paragraph_height(line.text, style) - TypeCase::line_height(style);
    const float y = box.centre().y - extra;
    painter.canvas.rounded({box.x, box.y - extra, box.w, box.h + extra}, box.h / 2,
                           colours::ink.faded(0.9f * opacity));
    style.colour = (spoken ? colours::cream : colours::bright_gold).faded(opacity);
    painter.text.paragraph(line.text, {box.x + indent, y}, style);
    if (spoken) {
        painter.piece(style_of(line.seat).badge, {box.x + 20, y}, 0.34f,
                      {colours::white.faded(opacity)});
        style.colour = style_of(line.seat).colour.mixed(colours::white, 0.4f).faded(opacity);
        style.max_width = 150;
        painter.text.draw(line.speaker, {box.x + 36, y}, style);
    }
    return box.h + extra;
}

std::optional<std::string> ChatBox::run(Box box, bool can_talk, std::string_view hint) {
    const Input& input = ui_.input;
    std::optional<std::string> said;
    ui_.claims.enter = can_talk;
    if (typing_ && input.entered() && can_talk) said = std::exchange(draft_.text, "");
    if (input.entered() && can_talk) typing_ = !typing_;
    if (input.hit(SDLK_ESCAPE) || input.released) typing_ = false;
    if (can_talk && ui_.clicked(box)) typing_ = true;

    Box next = box;
    const bool quiet = lines_.empty() || ui_.painter.since(lines_.front().said_at) > seconds_shown;
    if (typing_) {
        ui_.text_box(box, draft_, true, "Enter sends, Esc closes");
    } else if (quiet) {
        ui_.painter.canvas.rounded(box, box.h / 2, colours::ink.faded(0.75f));
        TextStyle style = chat_style;
        style.size = 15;
        style.colour = colours::grey.mixed(colours::white, 0.3f);
        ui_.painter.text.draw(hint, {box.x + 16, box.centre().y}, style);
    }
    if (typing_ || quiet) next.y -= box.h + 3;
    // Older lines lie over cards, cells and buttons, so they make way for the pointer.
    const bool making_way = !typing_ && input.over(above_);
    for (const Line& line : lines_) {
        const float age = ui_.painter.since(line.said_at);
        const float opacity = typing_ ? 1 : 1 - progress(age, seconds_shown - 0.5f, seconds_shown);
        const bool faint = making_way && &line != &lines_.front();
        if (opacity > 0) next.y -= draw(line, next, faint ? 0.2f * opacity : opacity) + 3;
    }
    above_ = {box.x, next.bottom(), box.w, box.y - next.bottom()};
    return said;
}

}  // namespace lanekeep
