#include "client/screens/company.hpp"

#include "client/controls/layout.hpp"
#include "client/view/easing.hpp"
#include "client/view/seat_style.hpp"

namespace lanekeep {
namespace {

constexpr float cursor_period = 0.1f;
constexpr float ping_seconds = 2.6f;

}  // namespace

void Company::take(const Cursor& cursor) {
    const Vec to{static_cast<float>(cursor.x), static_cast<float>(cursor.y)};
    pointers_.at(cursor.seat) = {.to = screen_box.contains(to) ? std::optional(to) : std::nullopt,
                                 .from = pointer_of(cursor.seat).value_or(to),
                                 .moved_at = painter_.time,
                                 .tool = cursor.tool};
}

void Company::take(const Ping& ping) {
    if (pings_.size() == 12) pings_.erase(pings_.begin());
    pings_.emplace_back(ping, painter_.time);
}

void Company::follow(const std::vector<Seat>& seats) {
    for (std::size_t seat = 0; seat < pointers_.size(); ++seat) {
        if (seat >= seats.size() || seats[seat].presence != Presence::here || seats[seat].stand_in)
            pointers_[seat] = {};
    }
}

std::optional<Cursor> Company::own_news(std::optional<Vec> pointer, std::optional<Tool> tool) {
    const Vec at = pointer.value_or(Vec{-1, -1});
    const Cursor now{
        .x = static_cast<std::int16_t>(at.x), .y = static_cast<std::int16_t>(at.y), .tool = tool};
    if (painter_.since(sent_at_) < cursor_period || (now == sent_ && repeats_left_ == 0))
        return std::nullopt;
    // Cursors can be lost, so where one comes to rest is said a few times.
    repeats_left_ = now == sent_ ? repeats_left_ - 1 : 3;
    sent_at_ = painter_.time;
    return sent_ = now;
}

std::optional<Vec> Company::pointer_of(SeatId seat) const {
    const Pointer& pointer = pointers_.at(seat);
    if (!pointer.to) return std::nullopt;
    return pointer.from + (*pointer.to - pointer.from) *
                              progress(painter_.since(pointer.moved_at), 0, 1.3f * cursor_period);
}

void Company::draw_cursors(const std::vector<Seat>& seats) const {
    for (std::size_t index = 0; index < seats.size(); ++index) {
        const auto seat = static_cast<SeatId>(index);
        const std::optional<Vec> at = pointer_of(seat);
        if (!at) continue;
        const SeatStyle style = style_of(seat);
        const TextStyle lettering{.size = 17, .align = Align::left, .max_width = 160};
        const float width =
            std::min(painter_.text.width(seats[seat].name, lettering), lettering.max_width) + 42;
        const Box tag{std::min(at->x + 22, screen_box.w - width), std::max(at->y - 20, 0.0f), width,
                      27};
        painter_.canvas.rounded(tag, 13, colours::ink);
        painter_.canvas.rounded(tag.inset(2), 11, style.colour);
        painter_.piece(style.badge, {tag.x + 15, tag.centre().y}, 0.3f);
        painter_.text.draw(seats[seat].name, {tag.x + 30, tag.centre().y}, lettering);
        if (tool_of(seat) == pitchfork_tool)
            painter_.piece("ui/pitchfork", *at + Vec{-24, 28}, 0.6f, {colours::white.faded(0.7f)});
        painter_.piece("ui/cursor", *at, 1.45f, {style.colour});
    }
}

void Company::draw_pings(const Sight& sight) const {
    for (const auto& [ping, made_at] : pings_) {
        if (painter_.since(made_at) < ping_seconds) draw_ping(sight, ping, painter_.since(made_at));
    }
}

void Company::draw_ping(const Sight& sight, const Ping& ping, float age) const {
    const SeatStyle style = style_of(ping.seat);
    const float opacity = 1 - progress(age, ping_seconds - 0.4f, ping_seconds);
    const float drop = 40 * (1 - ease_out(progress(age, 0, 0.15f)));
    Vec mark;
    if (ping.about == Ping::About::card && ping.whose != sight.seat &&
        ping.whose != partner_of(sight.seat))
        return;
    if (ping.about == Ping::About::card) {
        const Box card =
            ping.whose == sight.seat ? card_box(ping.card) : partner_card_box(ping.card);
        painter_.canvas.outline(card.inset(-4 - 2 * wave(age, 0.6)), 12, 4,
                                style.colour.faded(opacity));
        mark = {card.centre().x, card.bottom() + 26 + drop};
    } else {
        const Vec ground = FieldLayout(sight.setup.field).feet(centre_of(ping.cell));
        const float ripple = std::fmod(age, 0.6f) / 0.6f;
        painter_.posed_piece("ui/ring", Transform::at(ground).scaled(0.6f), 1.7f,
                             {style.colour.faded(opacity)});
        painter_.posed_piece("ui/ring", Transform::at(ground).scaled(0.6f + 0.6f * ripple), 1.7f,
                             {style.colour.faded(age < 1.8f ? 1 - ripple : 0)});
        mark = ground - Vec{0, 38 + drop + 3 * wave(age, 0.6)};
    }
    painter_.piece(style.badge, mark, 0.85f, {colours::white.faded(opacity)});
    painter_.text.draw("!", mark,
                       {.size = 26, .colour = colours::white.faded(opacity), .face = Face::plain});
    if (ping.about == Ping::About::removal) {
        painter_.text.draw("Send this one home?", mark - Vec{0, 44},
                           {.size = 19, .colour = colours::cream.faded(opacity)});
    }
}

}  // namespace lanekeep
