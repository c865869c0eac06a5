#include "client/ui/keys.hpp"

#include <SDL_keyboard.h>

#include <algorithm>

namespace lanekeep {
namespace {

constexpr auto controls = std::to_array<ControlSpec>({
    {"up", "Up", SDLK_UP, SDL_CONTROLLER_BUTTON_DPAD_UP, "Up"},
    {"down", "Down", SDLK_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN, "Down"},
    {"left", "Left", SDLK_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT, "Left"},
    {"right", "Right", SDLK_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "Right"},
    {"confirm", "Click", SDLK_SPACE, SDL_CONTROLLER_BUTTON_A, "A"},
    {"collect", "Collect a coin", SDLK_c, SDL_CONTROLLER_BUTTON_X, "X"},
    {"pitchfork", "Pitchfork", SDLK_q},
    {"ping", "Ping", SDLK_v, SDL_CONTROLLER_BUTTON_Y, "Y"},
    {"previousCard", "Previous card", SDLK_z, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, "LB"},
    {"nextCard", "Next card", SDLK_x, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, "RB"},
    {"call", "Call the wave", SDLK_n, SDL_CONTROLLER_BUTTON_BACK, "Back"},
    {"give", "Give gold", SDLK_g, SDL_CONTROLLER_BUTTON_LEFTSTICK, "LS"},
    {"hurry", "Double speed", SDLK_f, SDL_CONTROLLER_BUTTON_RIGHTSTICK, "RS"},
    {"pause", "Pause", SDLK_p, SDL_CONTROLLER_BUTTON_START, "Start"},
    {"card1", "Card 1", SDLK_1},
    {"card2", "Card 2", SDLK_2},
    {"card3", "Card 3", SDLK_3},
    {"card4", "Card 4", SDLK_4},
    {"card5", "Card 5", SDLK_5},
    {"card6", "Card 6", SDLK_6},
    {"card7", "Card 7", SDLK_7},
    {"card8", "Card 8", SDLK_8},
});
static_assert(controls.size() == static_cast<std::size_t>(Control::count));

constexpr std::array<SDL_Keycode, 6> reserved_keys{SDLK_UNKNOWN,  SDLK_ESCAPE, SDLK_RETURN,
                                                   SDLK_KP_ENTER, SDLK_F3,     SDLK_F11};

}  // namespace

const ControlSpec& spec_of(Control control) {
    return controls.at(static_cast<std::size_t>(control));
}

Keys::Keys(const std::map<std::string, std::string>& changed) {
    std::ranges::transform(controls, keys_.begin(), &ControlSpec::key);
    for (const auto& [name, key] : changed) {
        const auto index = std::ranges::find(controls, name, &ControlSpec::name) - controls.begin();
        if (index < std::ssize(controls))
            bind(static_cast<Control>(index), SDL_GetKeyFromName(key.c_str()));
    }
}

std::map<std::string, std::string> Keys::changed() const {
    std::map<std::string, std::string> names;
    for (std::size_t index = 0; index < controls.size(); ++index) {
        if (keys_[index] != controls[index].key)
            names.emplace(controls[index].name, SDL_GetKeyName(keys_[index]));
    }
    return names;
}

std::optional<Control> Keys::control_for(SDL_Keycode key) const {
    const auto index = std::ranges::find(keys_, key) - keys_.begin();
    return index < std::ssize(keys_) ? std::optional(static_cast<Control>(index)) : std::nullopt;
}

bool Keys::bind(Control control, SDL_Keycode key) {
    if (std::ranges::count(reserved_keys, key) != 0) return false;
    std::ranges::replace(keys_, key, key_for(control));
    keys_.at(static_cast<std::size_t>(control)) = key;
    return true;
}

}  // namespace lanekeep
