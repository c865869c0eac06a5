#include "client/ui/cards.hpp"

namespace lanekeep {

void draw_portrait(Painter& painter, const UnitType& type, Box box, const CardState& state) {
    const Sprite& sprite = painter.art.of(type);
    const Paint paint = state.unaffordable ? Paint{{0xb9aec6}, Finish::grey} : Paint{};
    const float radius = std::min(6.0f, box.w / 8);
    painter.canvas.rounded(box, radius, state.unaffordable ? Colour{0x6b6078} : sprite.card_colour);
    // A narrow card shows the head and shoulders rather than a speck.
    const float scale = std::max(box.w, box.h) * 1.08f / sprite.size.y;
    const Vec centre = box.centre() + Vec{0, 2};
    const Vec middle = centre + Vec{0, (sprite.size.y / 2 - sprite.middle) * scale};
    painter.canvas.cropped(sprite, middle, scale, box, paint);
    // Some types differ in nothing else. Cropping cannot mirror or resize it.
    if (const Sprite* armour = painter.art.armour_of(type);
        armour != nullptr && armour->faces_left == sprite.faces_left && armour->size == sprite.size)
        painter.canvas.cropped(*armour, middle, scale, box, paint);
    if (state.stolen) {
        painter.canvas.rounded(box, radius, colours::shade.faded(0.7f));
        painter.piece("ui/loot", centre, box.w / 70);
    } else if (state.recharge_left > 0) {
        const Box cover{box.x, box.y, box.w, box.h * state.recharge_left};
        painter.canvas.rounded(box, radius, colours::shade.faded(0.2f));
        painter.canvas.rounded(cover, radius / 2, colours::shade.faded(0.6f));
        painter.canvas.fill({box.x, cover.bottom() - 1, box.w, 1.5f}, colours::white.faded(0.8f));
    }
}

void draw_stars(Painter& painter, Vec centre, int stars, float scale) {
    for (int star = 0; star < 3; ++star) {
        const Vec offset{62 * static_cast<float>(star - 1), star == 1 ? -6.0f : 4};
        painter.piece(star < stars ? "ui/award" : "ui/award-empty", centre + offset * scale, scale);
    }
}

void draw_price(Painter& painter, Vec centre, Gold gold, TextStyle style) {
    const Label amount("{}", gold);
    const float coin = style.size * 0.85f;
    const float width = std::min(painter.text.width(amount, style), style.max_width);
    const float left = centre.x - (width + coin + 3) / 2;
    painter.piece("coin", {left + coin / 2, centre.y}, coin / 60);
    style.align = Align::left;
    painter.text.draw(amount, {left + coin + 3, centre.y}, style);
}

void draw_card(Painter& painter, const UnitType& type, Box box, const CardState& state) {
    constexpr float strip = 26;
    const Box inside = box.inset(2.5f);
    painter.canvas.rounded(box, 10, colours::ink);
    painter.canvas.rounded(inside, 7.5f, state.unaffordable ? Colour{0x4f455c} : colours::cream);
    const Box portrait{inside.x + 2, inside.y + 2, inside.w - 4, inside.h - strip - 2};
    draw_portrait(painter, type, portrait, state);
    painter.canvas.fill({inside.x, portrait.bottom() - 1, inside.w, 2}, colours::ink);
    draw_price(painter, {box.centre().x, inside.bottom() - strip / 2}, type.cost,
               {.size = 19,
                .colour = state.unaffordable ? colours::alarm : colours::ink,
                .outlined = false,
                .max_width = box.w - 28});
}

}  // namespace lanekeep
