#include "client/screens/match_view.hpp"

#include "client/ui/course_panel.hpp"
#include "client/ui/hints.hpp"
#include "client/view/easing.hpp"
#include "shared/content/cells.hpp"
#include "shared/protocol/rules.hpp"

namespace lanekeep {

MatchView::MatchView(Ui& ui, const Keyframe& keyframe, SeatId seat, Line line, Instant now)
    : ui_(ui),
      seat_(seat < keyframe.view.seats.size() ? seat : 0),
      watching_(seat == no_seat),
      line_(std::move(line)),
      timeline_(keyframe, now),
      shown_(keyframe.view),
      picture_(ui, keyframe.setup->field) {}

void MatchView::take(const Step& step, Instant arrived) {
    picture_.scene.foresee(step, timeline_.newest_tick(), timeline_.moment());
    timeline_.add(step, arrived);
}

void MatchView::take(const Answer& answer) {
    prediction_.take(answer);
    if (!answer.verdict || answer.verdict == Refusal::no_such_coin) return;
    refuse(*answer.verdict, lawn_box.centre());
    std::visit(
        [&](const auto& command) {
            if constexpr (requires { command.cell; }) {
                const Box cell = picture_.scene.layout().cell_box(command.cell);
                picture_.scene.effects().dust(cell.centre(),
                                              picture_.scene.layout().sprite_scale());
                refuse(*answer.verdict, cell.centre());
            }
            if constexpr (requires { command.card; }) picture_.tray.shake(command.card);
        },
        answer.command);
}

void MatchView::move_to(SeatId seat) {
    if (seat == seat_ || seat >= shown_.seats.size()) return;
    seat_ = seat;
    prediction_ = {};
}

void MatchView::update(Instant now) {
    timeline_.advance(now, [&](const Change& change) {
        if (was_predicted(change)) return;
        const Sight before{timeline_.setup(), timeline_.view(), timeline_.view().now(), seat_};
        picture_.scene.show(before, change);
        ui_.sounds.hear(before, change);
    });
    if (timeline_.view().phase() == Phase::lobby) hand_.cancel();
    predict();
}

void MatchView::show_all_that_has_come() {
    timeline_.run_out();
    predict();
}

void MatchView::run(bool hands_on, const Company& company, bool hover_collects) {
    hands_on = hands_on && !watching_;
    hovered_ = {};
    if (is_over(shown_.phase())) hand_.cancel();
    if (hands_on) handle_input(hover_collects);
    draw(company);
    draw_pace_buttons(hands_on);
    if (hands_on) handle_partner_input();
    if (hands_on && run_call_button(ui_, sight())) issue(Call{!sight().own().calling});
    if (!hands_on) return;
    offer_targets();
    const bool coached = timeline_.setup().scenery.coached && shown_.standing.progress < 60;
    if (const auto advice = coached ? advise(sight(), hand_.held(), has_collected_) : std::nullopt)
        draw_advice(ui_, *timeline_.setup().catalog, *advice);
}

void MatchView::offer_targets() {
    const Field& field = timeline_.setup().field;
    const FieldLayout& layout = picture_.scene.layout();
    for (const Cell cell : cells_by_column(field)) ui_.offer(layout.cell_box(cell));
    for (std::size_t card = 0; card < sight().own().cards.size(); ++card) ui_.offer(card_box(card));
    if (sight().own().team == Team::defenders) ui_.offer(pitchfork_box);
    if (presence_of_partner(shown_.seats, seat_) != Presence::empty) {
        for (std::size_t card = 0; card < shown_.seats[partner_of(seat_)].cards.size(); ++card)
            ui_.offer(partner_card_box(card));
    }
    ui_.suggest(layout.cell_box({.row = field.rows / 2}));
}

void MatchView::collect_by_key() {
    const Seen* best = nullptr;
    for (const Seen& coin : shown_.entities) {
        if (coin.in_sight() && coin.owner != seat_ &&
            !check(timeline_.setup(), shown_, seat_, Collect{coin.id}) &&
            (best == nullptr || coin.owner != no_seat))
            best = &coin;
    }
    if (best != nullptr) issue(Collect{.coin = best->id, .on_screen = true});
}

/// Its effects were shown when the player clicked.
bool MatchView::was_predicted(const Change& change) const {
    if (watching_) return false;
    if (const auto* appearance = std::get_if<Appearance>(&change))
        return appearance->entity.owner == seat_ && appearance->source == nobody;
    const auto* removal = std::get_if<Removal>(&change);
    return removal != nullptr && !timeline_.view().find(removal->id)->is(Status::royal) &&
           (removal->by == seat_ ||
            prediction_.awaits(Collect{.coin = removal->id, .on_screen = true}));
}

void MatchView::predict() {
    shown_ = timeline_.view();
    prediction_.lay_over(shown_, timeline_.shown_step(), timeline_.setup(), seat_);
}

void MatchView::handle_input(bool hover_collects) {
    const Input& input = ui_.input;
    const std::optional<Tool> held_before = hand_.held();
    hovered_ = pick(sight(), input.pointer);
    const Seen* coin = shown_.find(hovered_.coin);
    const Collect sweep{.coin = hovered_.coin, .on_screen = true};
    // A royal coin waits for a click, since both players must mean it.
    if (hover_collects && coin != nullptr && !coin->is(Status::royal)) issue(sweep);
    // A steered pointer cannot step round a coin to reach the cell under it.
    if (ui_.is_steered() && hand_.held()) hovered_.coin = nobody;
    if (hover_collects && shown_.find(hovered_.coin) == nullptr) hovered_.coin = nobody;
    if (input.did(Control::collect)) collect_by_key();
    if (input.did(Control::previous_card)) hand_.cycle(sight(), -1);
    if (input.did(Control::next_card)) hand_.cycle(sight(), 1);
    const bool by_key = input.did(Control::confirm);
    if (input.pressed || by_key) act(hand_.press(sight(), hovered_));
    if (input.released || by_key) act(hand_.release(sight(), hovered_));
    if (input.did(Control::ping) || (input.right_pressed && !hand_.held())) ping();
    if (input.did(Control::pause) || (input.hit(SDLK_ESCAPE) && !hand_.held())) issue(Pause{});
    if (input.right_pressed || input.hit(SDLK_ESCAPE)) hand_.cancel();
    choose_by_key();
    if (hand_.held() && hand_.held() != held_before) ui_.sounds.announce("chosen");
    hovered_ = pick(sight(), input.pointer);
    ui_.wants_hand_cursor = ui_.wants_hand_cursor || hand_.can_act(sight(), hovered_);
}

void MatchView::choose_by_key() {
    if (ui_.input.did(Control::pitchfork) && sight().own().team == Team::defenders)
        act(hand_.choose(sight(), pitchfork_tool));
    for (Tool card = 0; card < max_hand_size; ++card) {
        if (ui_.input.did(card_control(card))) act(hand_.choose(sight(), card));
    }
}

void MatchView::handle_partner_input() {
    constexpr Gold gift = 25;
    if (presence_of_partner(shown_.seats, seat_) == Presence::empty) return;
    if (ui_.input.over(partner_purse_box)) {
        ui_.painter.text.draw(Label("Give {} ({})", gift, ui_.name_of(Control::give)), {1170, 122},
                              {.size = 18, .colour = colours::bright_gold, .align = Align::right});
    }
    if (!ui_.clicked(partner_purse_box) && !ui_.input.did(Control::give)) return;
    if (const Verdict refusal = check(timeline_.setup(), shown_, seat_, Give{gift})) {
        refuse(*refusal, {1130, 180});
    } else {
        issue(Give{gift});
    }
}

void MatchView::ping() {
    const SeatId partner = partner_of(seat_);
    if (hovered_.cell) {
        line_.tell(Ping{.cell = *hovered_.cell});
    } else if (hovered_.tool && hovered_.tool != pitchfork_tool) {
        line_.tell(Ping{.about = Ping::About::card, .whose = seat_, .card = *hovered_.tool});
    }
    for (Tool card = 0; partner < shown_.seats.size() && card < shown_.seats[partner].cards.size();
         ++card) {
        if (ui_.input.over(partner_card_box(card)))
            line_.tell(Ping{.about = Ping::About::card, .whose = partner, .card = card});
    }
}

void MatchView::act(const Intent& intent) {
    if (intent.refusal == Refusal::not_yours && hovered_.cell) {
        line_.tell(Ping{.about = Ping::About::removal, .cell = *hovered_.cell});
        hand_.cancel();
    } else if (intent.refusal && (!intent.tool || intent.tool == aiming_tool)) {
        refuse(*intent.refusal, ui_.input.pointer.value_or(lawn_box.centre()));
    } else if (intent.refusal && intent.tool) {
        picture_.tray.shake(*intent.tool);
        ui_.sounds.announce("refused");
        const bool about_the_card = intent.refusal == Refusal::stolen ||
                                    intent.refusal == Refusal::recharging ||
                                    intent.refusal == Refusal::not_enough_gold;
        const Vec under_card = card_box(*intent.tool).centre() + Vec{0, 110};
        // Over a card, its tooltip already says why.
        if (!about_the_card || !hovered_.tool) {
            refuse(*intent.refusal,
                   about_the_card ? under_card : ui_.input.pointer.value_or(under_card));
        }
    }
    if (intent.command) issue(*intent.command);
}

void MatchView::issue(const Command& command) {
    has_collected_ = has_collected_ || std::holds_alternative<Collect>(command);
    picture_.scene.show(sight(), command);
    ui_.sounds.hear(sight(), command);
    prediction_.add(line_.send(command), command);
    predict();
}

void MatchView::refuse(Refusal refusal, Vec where) {
    ui_.sounds.announce("refused");
    refusal_ = refusal;
    refused_where_ = where;
    refused_at_ = ui_.painter.time;
}

void MatchView::draw_picture(const Company& company) {
    std::array<Aim, max_seats> aims;
    MatchPicture::HeldTools held;
    std::size_t count = 0;
    for (std::size_t index = 0; index < shown_.seats.size(); ++index) {
        const auto seat = static_cast<SeatId>(index);
        const bool own = seat == seat_ && !watching_;
        const std::optional<Tool> tool = held[seat] = own ? hand_.held() : company.tool_of(seat);
        const Pick under = own ? hovered_ : pick(sight(), company.pointer_of(seat));
        if ((tool || own) && under.cell && under.coin == nobody)
            aims[count++] = {seat, tool, *under.cell, own ? hand_.engine() : nobody};
    }
    picture_.draw(sight(), std::span(aims).first(count), held);
    picture_.draw_progress(sight());
}

void MatchView::draw_pace_buttons(bool hands_on) {
    constexpr Box pause_box{1184, 112, 42, 40};
    constexpr Box speed_box{1230, 112, 44, 40};
    Painter& painter = ui_.painter;
    const bool asking = sight().own().hurrying;
    const bool asked = std::ranges::any_of(shown_.seats, [](const Seat& seat) {
        return seat.hurrying && seat.presence == Presence::here;
    });
    const bool pausing = ui_.button(pause_box, "", colours::wood);
    painter.piece("ui/pause", pause_box.centre() - Vec{0, 3}, 0.42f);
    const Colour lit = shown_.standing.double_speed ? colours::green : colours::gold;
    const bool switching =
        ui_.button(speed_box, "", asked ? lit : colours::wood) || ui_.input.did(Control::hurry);
    painter.piece("ui/hurry", speed_box.centre() - Vec{0, 3}, 0.46f);
    if (asked) {
        const Label request =
            asking ? Label("Asked") : Label("Faster? ({})", ui_.name_of(Control::hurry));
        painter.text.draw(shown_.standing.double_speed ? Label("x2") : request, {1274, 166},
                          {.size = 17, .colour = colours::bright_gold, .align = Align::right});
    }
    if (hands_on && pausing) issue(Pause{});
    if (hands_on && switching) issue(Hurry{!asking});
}

void MatchView::draw(const Company& company) {
    draw_picture(company);
    if (!hovered_.tool || hovered_.tool == hand_.held()) draw_tip(ui_, sight());
    company.draw_pings(sight());

    draw_refusal();
    if (hovered_.tool && hovered_.tool != hand_.held())
        picture_.tray.draw_tooltip(sight(), *hovered_.tool);
    if (ui_.input.pointer) draw_held_tool(*ui_.input.pointer);
}

void MatchView::draw_refusal() {
    Painter& painter = ui_.painter;
    const float age = painter.since(refused_at_);
    if (age >= 1.5f) return;
    const float opacity = 1 - progress(age, 1.2f, 1.5f);
    const TextStyle style{.size = 22, .colour = colours::alarm.faded(opacity), .outlined = false};
    const std::string_view reason = explanation_of(refusal_);
    const Vec centre = refused_where_ - Vec{0, 30 + 16 * ease_out(progress(age, 0, 1))};
    painter.canvas.rounded(Box::around(centre, painter.text.width(reason, style) + 28, 34), 17,
                           colours::ink.faded(0.92f * opacity));
    painter.text.draw(reason, centre, style);
}

/// Over a cell, a card's ghost takes its place.
void MatchView::draw_held_tool(Vec pointer) {
    Painter& painter = ui_.painter;
    const std::optional<Tool> held = hand_.held();
    if (held == pitchfork_tool) {
        painter.posed_piece("ui/pitchfork", Transform::at(pointer + Vec{-24, 28}), 0.6f);
    } else if (held && *held < sight().own().cards.size() && !hovered_.cell && !hovered_.tool) {
        const UnitType& type = (*timeline_.setup().catalog)[shown_.seats[seat_].cards[*held].type];
        painter.canvas.sprite(painter.art.of(type), pointer, 0.54f);
    }
}

}  // namespace lanekeep
