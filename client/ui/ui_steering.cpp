// How keys and controllers stand in for the mouse.

#include <algorithm>

#include "client/controls/steering.hpp"
#include "client/ui/ui.hpp"

namespace lanekeep {

void Ui::follow_controls() {
    constexpr std::array<Vec, 4> ways{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    const Claims claimed = std::exchange(claims, {});
    const bool is_letter = (input.key & SDLK_SCANCODE_MASK) == 0;
    if (!input.from_gamepad && !input.ctrl && !claimed.every_key && !(claimed.letters && is_letter))
        input.control = keys.control_for(input.key);
    if (input.mouse_moved || input.pressed) steered_.reset();
    if (input.mouse_moved || input.from_gamepad || input.key != SDLK_UNKNOWN)
        on_gamepad_ = input.from_gamepad;

    const auto is_on_target = [&](Vec point) {
        return std::ranges::any_of(targets_, [&](Box box) { return box.contains(point); });
    };
    const bool moves = input.control && *input.control <= Control::right && !claimed.directions;
    if (claimed.directions || targets_.empty()) {
        input.pointer = steered_ ? std::nullopt : input.pointer;
    } else if (steered_ ? !is_on_target(*steered_) : moves || input.from_gamepad) {
        steered_ = suggested_ && is_on_target(*suggested_) ? *suggested_ : targets_.back().centre();
    } else if (moves && steered_ && input.control) {
        steered_ = steer(targets_, *steered_, ways.at(static_cast<std::size_t>(*input.control)))
                       .value_or(*steered_);
    }
    if (steered_ && !claimed.directions) {
        input.pointer = steered_;
        if (input.did(Control::confirm) || (input.entered() && !claimed.enter))
            input = {.pointer = steered_, .pressed = true, .released = true};
    }
    targets_.clear();
    suggested_.reset();
}

void Ui::end() {
    if (!steered_ || claims.directions) return;
    const auto target = std::find_if(targets_.rbegin(), targets_.rend(),
                                     [&](Box box) { return box.contains(*steered_); });
    if (target == targets_.rend()) return;
    painter.canvas.outline(target->inset(-4), 14, 7, colours::ink);
    painter.canvas.outline(target->inset(-2), 12, 3, colours::white);
    painter.piece("ui/pointer-hand", {target->right() - 8, target->bottom() + 6}, 0.6f);
}

std::string Ui::name_of(Control control) const {
    return std::string(on_gamepad_ ? spec_of(control).button_name
                                   : SDL_GetKeyName(keys.key_for(control)));
}

}  // namespace lanekeep
