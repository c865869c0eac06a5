#include "client/ui/gamepads.hpp"

#include <utility>

namespace lanekeep {

std::optional<Input> Gamepads::take(const SDL_Event& event, Instant now) {
    switch (event.type) {
        case SDL_CONTROLLERDEVICEADDED: {
            const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(event.cdevice.which);
            if (!open_.contains(id))
                open_.try_emplace(id, SDL_GameControllerOpen(event.cdevice.which),
                                  SDL_GameControllerClose);
            break;
        }
        case SDL_CONTROLLERDEVICEREMOVED:
            open_.erase(event.cdevice.which);
            held_.reset();
            break;
        case SDL_CONTROLLERAXISMOTION: return tilt(event.caxis, now);
        case SDL_CONTROLLERBUTTONUP:
            if (held_ && spec_of(*held_).button == event.cbutton.button) held_.reset();
            break;
        case SDL_CONTROLLERBUTTONDOWN:
            if (event.cbutton.button == SDL_CONTROLLER_BUTTON_B)
                return Input{.key = SDLK_ESCAPE, .from_gamepad = true};
            for (std::size_t index = 0; index < static_cast<std::size_t>(Control::count); ++index) {
                const auto control = static_cast<Control>(index);
                if (spec_of(control).button == event.cbutton.button) return press(control, now);
            }
            break;
        default: break;
    }
    return std::nullopt;
}

Input Gamepads::press(Control control, Instant now) {
    if (control <= Control::right) {
        held_ = control;
        next_repeat_ = now + 300ms;
    }
    return {.control = control, .from_gamepad = true};
}

/// It must come most of the way back before it counts again, so that a shaky thumb moves once.
std::optional<Input> Gamepads::tilt(const SDL_ControllerAxisEvent& stick, Instant now) {
    if (stick.axis > SDL_CONTROLLER_AXIS_LEFTY) return std::nullopt;
    const bool across = stick.axis == SDL_CONTROLLER_AXIS_LEFTX;
    bool& tilted = tilted_.at(stick.axis);
    const bool was_tilted = std::exchange(tilted, std::abs(stick.value) > (tilted ? 9000 : 18'000));
    if (tilted == was_tilted) return std::nullopt;
    if (!tilted) {
        if (held_ && (*held_ >= Control::left) == across) held_.reset();
        return std::nullopt;
    }
    const auto [less, more] =
        across ? std::pair{Control::left, Control::right} : std::pair{Control::up, Control::down};
    return press(stick.value < 0 ? less : more, now);
}

std::optional<Input> Gamepads::repeat(Instant now) {
    if (!held_ || now < next_repeat_) return std::nullopt;
    next_repeat_ = now + 110ms;
    return Input{.repeated = true, .control = held_, .from_gamepad = true};
}

}  // namespace lanekeep
