#pragma once

#include <SDL_keycode.h>

#include <optional>
#include <string>

#include "client/controls/geometry.hpp"
#include "client/ui/keys.hpp"

namespace lanekeep {

/// The pointer, and at most one thing that has just happened. A screen is run once for each such
/// thing, so quick clicks are neither lost nor merged, however slow the frames.
struct Input {
    std::optional<Vec> pointer;  ///< Nothing in the bars, or outside the window.
    bool pressed = false;
    bool released = false;
    bool right_pressed = false;
    SDL_Keycode key = SDLK_UNKNOWN;
    bool repeated = false;  ///< The key is being held down.
    bool ctrl = false;
    std::optional<Control> control;  ///< What the key or button stands for.
    bool from_gamepad = false;
    bool mouse_moved = false;
    std::string typed;

    [[nodiscard]] bool over(Box box) const { return pointer && box.contains(*pointer); }
    [[nodiscard]] bool hit(SDL_Keycode wanted) const { return key == wanted && !repeated; }
    [[nodiscard]] bool did(Control wanted) const { return control == wanted && !repeated; }
    [[nodiscard]] bool entered() const { return hit(SDLK_RETURN) || hit(SDLK_KP_ENTER); }
};

}  // namespace lanekeep
