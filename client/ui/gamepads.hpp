#pragma once

#include <SDL.h>

#include <map>
#include <memory>

#include "client/ui/input.hpp"
#include "shared/support/clock.hpp"

namespace lanekeep {

/// Every game controller that is plugged in, now or later, as one source of input.
class Gamepads {
public:
    /// Where SDL has no support for them, there simply are none.
    Gamepads() { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }

    [[nodiscard]] std::optional<Input> take(const SDL_Event& event, Instant now);
    /// A direction that is being held, as often as a key would repeat.
    [[nodiscard]] std::optional<Input> repeat(Instant now);

private:
    Input press(Control control, Instant now);
    std::optional<Input> tilt(const SDL_ControllerAxisEvent& stick, Instant now);

    std::map<SDL_JoystickID,
             std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)>>
        open_;
    std::optional<Control> held_;
    std::array<bool, 2> tilted_{};  ///< By axis.
    Instant next_repeat_;
};

}  // namespace lanekeep
