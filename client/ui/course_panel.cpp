#include "client/ui/course_panel.hpp"

#include "client/ui/cards.hpp"
#include "client/view/easing.hpp"
#include "client/view/puppet.hpp"
#include "client/view/seat_style.hpp"
#include "shared/protocol/rules.hpp"

namespace lanekeep {
namespace {

constexpr float left = 8;
constexpr float width = 176;
constexpr float middle = left + width / 2;
constexpr TextStyle heading{.size = 22, .max_width = width - 20};
constexpr TextStyle note{.size = 16, .colour = colours::cream, .max_width = width - 20};

void draw_coming(Painter& painter, const Sight& sight, float y) {
    const auto& coming = sight.view.standing.course.coming;
    const auto kinds = static_cast<float>(
        std::ranges::count_if(coming, [](const auto& one) { return one.count > 0; }));
    const float pitch = std::min(52.0f, (width - 20) / std::max(kinds, 1.0f));
    Vec feet{middle - pitch * (kinds - 1) / 2, y};
    for (const auto& [type, count] : coming) {
        if (count == 0) continue;
        const UnitType& goblin = (*sight.setup.catalog)[type];
        draw_still(painter.canvas, Figure::of(painter.art, goblin, feet, 0.38f), {});
        painter.text.draw(Label("{}", count), feet + Vec{10, -4},
                          {.size = 17, .colour = colours::bright_gold});
        feet.x += pitch;
    }
}

/// Each returns where the next panel can begin.
float draw_waves(Ui& ui, const Sight& sight, float y) {
    const Course& course = sight.view.standing.course;
    const bool previews = course.next_wave_at && sight.setup.waves > 0;
    const Box box{left, y, width, previews ? 116.0f : 66.0f};
    ui.panel(box, colours::wood);
    Label title = sight.setup.waves > 0 ? Label("Wave {} of {}", course.wave, sight.setup.waves)
                                        : Label("Wave {}", course.wave);
    if (course.wave == 0) title = Label("Get ready");
    ui.painter.text.draw(title, {middle, y + 20}, heading);
    Label next("{}", sight.setup.waves > 0 ? "The last one!" : "Clear the field");
    if (course.next_wave_at)
        next = Label("{} in {:.0f} s", sight.setup.is_big(course.wave + 1) ? "Big one" : "Next",
                     std::ceil(sight.seconds_to(*course.next_wave_at)));
    ui.painter.text.draw(next, {middle, y + 43}, note);
    if (previews) draw_coming(ui.painter, sight, y + 102);
    return (previews ? call_button_box : box).bottom() + 4;
}

float draw_warlord(Ui& ui, const Sight& sight, float y) {
    constexpr std::array<std::string_view, 5> faces{"ui/warlord-saving", "ui/warlord-probing",
                                                    "ui/warlord-rushing", "ui/warlord-countering",
                                                    "ui/warlord-defending"};
    constexpr std::array<std::string_view, 5> moods{"Saving up", "Probing", "Rushing!",
                                                    "Countering", "Defending"};
    const Seat& seat = sight.view.seats[warlord_seat];
    const Course& course = sight.view.standing.course;
    const auto mood = static_cast<std::size_t>(seat.has_person() ? Mood::countering : course.mood);
    const Box box{left, y, width, 84};
    ui.panel(box, style_of(warlord_seat).colour);
    ui.painter.piece(faces.at(mood), {left + 40, y + 41}, 0.54f);
    const TextStyle style{.size = 18, .max_width = 92};
    ui.painter.text.draw(seat.name, {left + 124, y + 19}, style);
    const std::string_view doing = seat.has_person() ? "" : moods.at(mood);
    ui.painter.text.draw(course.truce ? "Waiting" : doing, {left + 124, y + 40},
                         {.size = 16, .colour = colours::cream, .max_width = 92});
    draw_price(ui.painter, {left + 124, y + 61}, seat.gold,
               {.size = 18, .colour = colours::bright_gold, .max_width = 70});
    return box.bottom() + 4;
}

void draw_task(Ui& ui, float y, std::string_view title, std::string_view hint) {
    ui.panel({left, y, width, 66}, colours::wood);
    ui.painter.text.draw(title, {middle, y + 20}, heading);
    ui.painter.text.draw(hint, {middle, y + 43}, note);
}

}  // namespace

void draw_course_panel(Ui& ui, const Sight& sight) {
    const Setup& setup = sight.setup;
    float y = 116;
    if (setup.waves > 0 || setup.goal == Goal::endure) y = draw_waves(ui, sight, y);
    if (sight.view.has_warlord()) y = draw_warlord(ui, sight, y);
    if (setup.goal == Goal::raze) draw_task(ui, y, "Siege", "Raze the camp");
    if (setup.goal == Goal::escort && setup.waves > 0) {
        const bool open = setup.gate_is_open(sight.view.standing.course);
        draw_task(ui, y, open ? "Run for it!" : "Guard her",
                  open ? "Click where to walk" : "Until the last wave");
    } else if (setup.goal == Goal::escort) {
        draw_task(ui, y, Label("Room {} of {}", sight.view.area() + 1, setup.field.areas.size()),
                  "Click where to walk");
    }
}

void draw_boss_bar(Ui& ui, const Sight& sight) {
    const auto boss = std::ranges::find_if(sight.view.entities, [&](const Seen& one) {
        return sight.setup.type_of(one).boss && one.in_sight();
    });
    if (boss == sight.view.entities.end()) return;
    const UnitType& type = sight.setup.type_of(*boss);
    constexpr Box bar{466, 116, 440, 26};
    const float share = progress(static_cast<float>(boss->vitals.at(sight.moment).health), 0,
                                 static_cast<float>(std::max(type.health, 1)));
    Box inside = bar.inset(3);
    ui.painter.canvas.rounded(bar, 13, colours::ink);
    inside.w = std::max(inside.w * share, inside.h);
    ui.painter.canvas.rounded(inside, 10, colours::red);
    ui.painter.text.draw(type.name, bar.centre(), {.size = 19, .max_width = bar.w - 20});
}

void draw_wave_warning(Ui& ui, const Sight& sight) {
    const Course& course = sight.view.standing.course;
    if (!course.next_wave_at || !sight.setup.is_big(course.wave + 1) ||
        sight.view.phase() != Phase::playing)
        return;
    const float age = static_cast<float>(plain(Course::big_wave_warning)) -
                      sight.seconds_to(*course.next_wave_at);
    const float opacity = progress(age, 0, 0.3f) * (1 - progress(age, 4, 4.5f));
    if (opacity == 0) return;
    ui.painter.canvas.rounded(Box::around({686, 180}, 560, 64), 32,
                              colours::ink.faded(0.8f * opacity));
    ui.painter.text.draw(
        "A big wave is coming!", {686, 178},
        {.size = 42,
         .colour =
             colours::red
                 .mixed(colours::gold, ui.painter.reduced_motion ? 1 : 0.5f + 0.5f * wave(age, 0.8))
                 .faded(opacity)});
}

bool run_call_button(Ui& ui, const Sight& sight) {
    if (check(sight.setup, sight.view, sight.seat, Call{})) return false;
    const bool asked = std::ranges::any_of(sight.view.seats, &Seat::calling);
    const Label label = sight.own().calling ? Label("Called")
                                            : Label("{} ({})", asked ? "Call too?" : "Call it",
                                                    ui.name_of(Control::call));
    const bool used = ui.button(call_button_box, "", asked ? colours::gold : colours::red);
    ui.painter.piece("ui/horn", {call_button_box.x + 24, call_button_box.centre().y - 3}, 0.5f);
    ui.painter.text.draw(label, call_button_box.centre() + Vec{16, -3},
                         {.size = 19, .max_width = 116});
    return used || ui.input.did(Control::call);
}

}  // namespace lanekeep
