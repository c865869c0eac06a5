#include "client/ui/tray.hpp"

#include "client/controls/layout.hpp"
#include "client/ui/cards.hpp"
#include "client/view/easing.hpp"
#include "client/view/seat_style.hpp"

namespace lanekeep {
namespace {

CardState state_of(const Sight& sight, const Seat& seat, const Card& card) {
    const UnitType& type = (*sight.setup.catalog)[card.type];
    const float recharge = std::max(static_cast<float>(plain(type.recharge)), 0.05f);
    return {.recharge_left = progress(sight.seconds_to(card.ready_at), 0, recharge),
            .unaffordable = seat.gold < type.cost,
            .stolen = card.stolen_by != nobody};
}

constexpr TextStyle small_print{
    .size = 15, .colour = colours::brown, .face = Face::plain, .outlined = false};

}  // namespace

void Tray::draw(const Sight& sight, std::optional<Tool> held, double purse_filled_at) {
    Painter& painter = ui_.painter;
    painter.piece("ui/tray", tray_box.centre());
    draw_purse(sight, purse_filled_at);
    for (Tool tool = 0; tool < max_hand_size; ++tool) {
        painter.canvas.rounded(card_box(tool).inset(2), 9, colours::ink.faded(0.3f));
        if (tool < sight.own().cards.size()) draw_own_card(sight, tool, held == tool);
    }

    if (sight.own().team == Team::goblins) return;
    const bool forking = held == pitchfork_tool;
    const Box box = box_of(pitchfork_tool, forking);
    if (forking) draw_rim(box, sight.seat);
    painter.canvas.rounded(box, 11, colours::ink);
    painter.canvas.rounded(box.inset(2.5f), 8.5f, {0x4d2c20});
    painter.piece("ui/pitchfork", box.centre(), 0.6f, {colours::white.faded(forking ? 0.3f : 1)});
    draw_key(box.moved({0, -6}), ui_.name_of(Control::pitchfork));
}

void Tray::draw_purse(const Sight& sight, double filled_at) {
    Painter& painter = ui_.painter;
    const SeatStyle style = style_of(sight.seat);
    ui_.panel(purse_box, style.colour);
    const float swell = 1 + 0.15f * bump(painter.since(filled_at), 0.14f);
    painter.posed_piece("coin", Transform::at(purse_coin).scaled(swell), 0.72f);
    const Box well{208, 62, 76, 28};
    painter.canvas.rounded(well, 11, colours::well);
    painter.text.draw(
        Label("{}", sight.own().gold), well.centre(),
        {.size = 26, .colour = colours::bright_gold, .outlined = false, .max_width = 68});
    painter.piece(style.badge, purse_box.corner() + Vec{4, 6}, 0.4f);
}

Box Tray::box_of(Tool tool, bool held) const {
    const float age = ui_.painter.since(shaken_at_.at(tool));
    const Vec offset{age < 0.2f && !ui_.painter.reduced_motion ? 4 * wave(age, 0.067) : 0,
                     held ? 10.0f : 0};
    return (tool == pitchfork_tool ? pitchfork_box : card_box(tool)).moved(offset);
}

void Tray::draw_rim(Box box, SeatId seat) {
    Canvas& canvas = ui_.painter.canvas;
    canvas.rounded(box.inset(-7), 16, colours::ink);
    canvas.rounded(box.inset(-5), 14, style_of(seat).colour);
    canvas.rounded(box.inset(-1.5f), 11, colours::white);
}

void Tray::draw_key(Box box, std::string_view key) {
    if (key.empty()) return;
    const Box cap{box.x - 2, box.y - 3, key.size() > 1 ? 44.0f : 19, 19};
    ui_.painter.canvas.rounded(cap, 6, colours::ink);
    ui_.painter.canvas.rounded(cap.inset(1.5f), 5, {0x4a2f4d});
    ui_.painter.text.draw(key, cap.centre(),
                          {.size = 13, .outlined = false, .max_width = cap.w - 4});
}

void Tray::draw_own_card(const Sight& sight, Tool tool, bool held) {
    Painter& painter = ui_.painter;
    const Card& card = sight.own().cards[tool];
    const Box box = box_of(tool, held);
    if (held) draw_rim(box, sight.seat);
    draw_card(painter, (*sight.setup.catalog)[card.type], box, state_of(sight, sight.own(), card));
    const float left = sight.seconds_to(card.ready_at);
    if (left > 0) {
        painter.text.draw(Label("{:.0f}s", std::ceil(left)), box.centre() - Vec{0, 14},
                          {.size = 22, .max_width = 60});
    } else if (card.ready_at > 0) {
        painter.canvas.rounded(box.inset(2), 8,
                               colours::white.faded(0.8f * (1 - progress(-left, 0, 0.2f))));
    }
    draw_key(box, ui_.name_of(card_control(tool)));
}

void Tray::draw_partner(const Sight& sight, SeatId partner, std::optional<Tool> held) {
    Painter& painter = ui_.painter;
    const Seat& seat = sight.view.seats[partner];
    const bool here = seat.presence == Presence::here;
    const Colour colour = here ? style_of(partner).colour : colours::grey;
    ui_.panel({994, -16, 280, 120}, colour, 16);
    painter.piece(style_of(partner).badge, {1018, 24}, 0.48f);
    const std::string_view name = !seat.is_taken() ? "Empty seat" : std::string_view(seat.name);
    painter.text.draw(name, {1040, 24}, {.size = 26, .align = Align::left, .max_width = 126});
    painter.canvas.rounded(partner_purse_box, 15, colours::well);
    draw_price(painter, {1219, 24}, seat.gold,
               {.size = 21, .colour = colours::bright_gold, .outlined = false, .max_width = 62});

    painter.canvas.rounded({1000, 46, 268, 46}, 9, colour.mixed(colours::ink, 0.6f));
    for (std::size_t index = 0; index < seat.cards.size(); ++index) {
        const Box box = partner_card_box(index);
        if (held == index) painter.canvas.rounded(box.inset(-3), 8, colours::white);
        painter.canvas.rounded(box.inset(-1), 6, colours::ink);
        const Card& card = seat.cards[index];
        draw_portrait(painter, (*sight.setup.catalog)[card.type], box.inset(1),
                      state_of(sight, seat, card));
    }
}

void Tray::draw_tooltip(const Sight& sight, Tool tool) {
    Painter& painter = ui_.painter;
    std::string_view name = "Pitchfork";
    std::string_view description = "Sends one of your defenders home. No refund.";
    Label obstacle("");
    if (tool != pitchfork_tool) {
        const Card& card = sight.own().cards[tool];
        const UnitType& type = (*sight.setup.catalog)[card.type];
        name = type.name;
        description = type.description;
        if (card.stolen_by != nobody) {
            obstacle = Label("A thief has it");
        } else if (sight.seconds_to(card.ready_at) > 0) {
            obstacle = Label("Ready in {:.0f} s", std::ceil(sight.seconds_to(card.ready_at)));
        } else if (sight.own().gold < type.cost) {
            obstacle = Label("Needs {} more gold", type.cost - sight.own().gold);
        }
    }
    const std::array<std::string_view, 2> lines{description, obstacle};
    const auto shown = static_cast<float>(2 - std::ranges::count(lines, ""));
    const float widest = std::max({painter.text.width(description, small_print),
                                   painter.text.width(name, {.size = 20}), 140.0f});
    const float width = std::min(widest + 28, 620.0f);
    const Box box{box_of(tool, false).centre().x - width / 2, 122, width, 44 + 20 * shown};
    ui_.panel(box, colours::paper);
    Vec line{box.centre().x, box.y + 21};
    painter.text.draw(
        name, line,
        {.size = 20, .colour = colours::ink, .outlined = false, .max_width = width - 20});
    TextStyle style = small_print;
    style.max_width = width - 20;
    for (const std::string_view text : lines) {
        if (!text.empty()) painter.text.draw(text, line = line + Vec{0, 21}, style);
        style.colour = {0xc2372f};
    }
}

}  // namespace lanekeep
