#include "client/screens/match_view.hpp"

#include "client/ui/status_bar.hpp"
#include "client/view/easing.hpp"

namespace lanekeep {

MatchView::MatchView(Ui& ui, const Keyframe& keyframe, SeatId seat, Send send, Instant now)
    : ui_(ui),
      seat_(seat),
      send_(std::move(send)),
      timeline_(keyframe, now),
      shown_(keyframe.view),
      scene_(ui.painter, keyframe.setup->field),
      tray_(ui) {}

void MatchView::take(const Step& step, Instant arrived) {
    scene_.foresee(step, timeline_.newest_tick(), timeline_.moment());
    timeline_.add(step, arrived);
}

void MatchView::take(const Answer& answer) {
    prediction_.take(answer);
    if (!answer.verdict || std::holds_alternative<Collect>(answer.command)) return;
    std::visit(
        [&](const auto& command) {
            if constexpr (requires { command.cell; }) {
                const Box cell = scene_.layout().cell_box(command.cell);
                scene_.effects().dust(cell.centre(), scene_.layout().sprite_scale());
                refuse(*answer.verdict, cell.centre());
            }
            if constexpr (requires { command.card; }) tray_.shake(command.card);
        },
        answer.command);
}

void MatchView::run(Instant now, bool hands_on) {
    play_steps(now);
    predict();
    hovered_ = {};
    if (is_over(shown_.phase())) hand_.cancel();
    if (hands_on) handle_input();
    draw();
}

void MatchView::play_steps(Instant now) {
    timeline_.advance(now, [&](const Change& change) {
        if (was_predicted(change)) return;
        scene_.show({timeline_.setup(), timeline_.view(), timeline_.view().now(), seat_}, change);
    });
}

/// Its effects were shown when the player clicked.
bool MatchView::was_predicted(const Change& change) const {
    if (const auto* appearance = std::get_if<Appearance>(&change))
        return appearance->entity.owner == seat_;
    const auto* removal = std::get_if<Removal>(&change);
    return removal != nullptr && (removal->by == seat_ || prediction_.awaits(Collect{removal->id}));
}

void MatchView::predict() {
    shown_ = timeline_.view();
    prediction_.lay_over(shown_, timeline_.shown_step(), timeline_.setup(), seat_);
}

void MatchView::handle_input() {
    const Input& input = ui_.input;
    hovered_ = pick(sight(), input.pointer);
    if (input.pressed) act(hand_.press(sight(), hovered_));
    if (input.released) act(hand_.release(sight(), hovered_));
    if (input.right_pressed || input.hit(SDLK_ESCAPE)) hand_.cancel();
    if (input.hit(SDLK_q)) act(hand_.choose(sight(), pitchfork_tool));
    for (Tool card = 0; card < max_hand_size; ++card) {
        if (input.hit(SDLK_1 + card)) act(hand_.choose(sight(), card));
    }
    hovered_ = pick(sight(), input.pointer);
    ui_.wants_hand_cursor = ui_.wants_hand_cursor || hand_.can_act(sight(), hovered_);
}

void MatchView::act(const Intent& intent) {
    if (intent.refusal && intent.tool) {
        tray_.shake(*intent.tool);
        const bool about_the_card =
            intent.refusal == Refusal::recharging || intent.refusal == Refusal::not_enough_gold;
        const Vec under_card = card_box(*intent.tool).centre() + Vec{0, 110};
        // Over a card, its tooltip already says why.
        if (!about_the_card || !hovered_.tool) {
            refuse(*intent.refusal,
                   about_the_card ? under_card : ui_.input.pointer.value_or(under_card));
        }
    }
    if (!intent.command) return;
    scene_.show(sight(), *intent.command);
    prediction_.add(send_(*intent.command), *intent.command);
    predict();
}

void MatchView::refuse(Refusal refusal, Vec where) {
    refusal_ = refusal;
    refused_where_ = where;
    refused_at_ = ui_.painter.time;
}

void MatchView::draw() {
    Painter& painter = ui_.painter;
    const std::optional<Tool> held = hand_.held();
    std::array<Aim, 1> aims;
    const bool aiming = held && hovered_.cell && hovered_.coin == nobody;
    if (aiming) aims[0] = {seat_, *held, *hovered_.cell};
    scene_.draw(sight(), std::span(aims).first(aiming ? 1 : 0));

    tray_.draw(sight(), held, scene_.effects().purse_filled_at());
    if (shown_.seats.size() > 1) tray_.draw_partner(sight(), 1 - seat_, std::nullopt);
    draw_hearts(ui_, sight());
    const float goal = static_cast<float>(shown_.standing.progress) / 100;
    progress_ =
        std::lerp(progress_, std::min(goal, 1.0f), std::min(4 * painter.since(drawn_at_), 1.0f));
    drawn_at_ = painter.time;
    draw_progress(ui_, timeline_.setup().title, progress_);
    scene_.effects().draw_over_tray();

    if (const float age = painter.since(refused_at_); age < 1.5f) {
        painter.text.draw(
            explanation_of(refusal_),
            refused_where_ - Vec{0, 30 + 16 * ease_out(progress(age, 0, 1))},
            {.size = 22, .colour = colours::alarm.faded(1 - progress(age, 1.2f, 1.5f))});
    }
    if (hovered_.tool && hovered_.tool != held) tray_.draw_tooltip(sight(), *hovered_.tool);
    if (ui_.input.pointer) draw_held_tool(*ui_.input.pointer);
}

/// Over a cell, a card's ghost takes its place.
void MatchView::draw_held_tool(Vec pointer) {
    Painter& painter = ui_.painter;
    const std::optional<Tool> held = hand_.held();
    if (held == pitchfork_tool) {
        painter.posed_piece("ui/pitchfork", Transform::at(pointer + Vec{-24, 28}), 0.6f);
    } else if (held && !hovered_.cell && !hovered_.tool) {
        const UnitType& type = (*timeline_.setup().catalog)[shown_.seats[seat_].cards[*held].type];
        painter.canvas.sprite(painter.art.of(type), pointer, 0.54f);
    }
}

}  // namespace lanekeep
