#include "client/ui/hints.hpp"

#include "client/view/easing.hpp"

namespace lanekeep {
namespace {

void draw_bubble(Ui& ui, std::string_view text, Vec centre, float opacity) {
    const TextStyle style{
        .size = 22, .colour = colours::ink.faded(opacity), .outlined = false, .max_width = 900};
    const float width = std::min(ui.painter.text.width(text, style), style.max_width) + 36;
    centre.x = std::clamp(centre.x, width / 2 + 8, screen_box.w - width / 2 - 8);
    const Box box = Box::around(centre, width, 44);
    ui.painter.canvas.rounded(box, 16, colours::ink.faded(opacity));
    ui.painter.canvas.rounded(box.inset(3), 13, colours::paper.faded(opacity));
    ui.painter.text.draw(text, centre, style);
}

}  // namespace

void draw_tip(Ui& ui, const Sight& sight) {
    const float opacity = 1 - progress(static_cast<float>(sight.moment), 8_s, 9_s);
    if (opacity > 0 && !sight.setup.scenery.tip.empty())
        draw_bubble(ui, sight.setup.scenery.tip, {686, 136}, opacity);
}

void draw_advice(Ui& ui, const Catalog& catalog, const Advice& advice) {
    Label words("Take the {}", catalog[advice.card].name);
    if (advice.task == Advice::Task::place_earner) words = Label("At the back: it makes gold");
    if (advice.task == Advice::Task::place_shooter) words = Label("Here, in the goblin's lane");
    if (advice.task == Advice::Task::collect)
        words = ui.is_steered() ? Label("Press {} for the coin", ui.name_of(Control::collect))
                                : Label("Click the coin");
    const float bob = ui.painter.reduced_motion ? 0 : 5 * wave(ui.painter.time, 0.8);
    // Clear of a card's price.
    const Vec tip = advice.at + Vec{0, advice.task == Advice::Task::take_card ? 30.0f : 0};
    ui.painter.piece("ui/pointer-hand", tip + Vec{0, 46 + bob});
    draw_bubble(ui, words, tip + Vec{0, tip.y < 560 ? 106.0f : -60}, 1);
}

}  // namespace lanekeep
