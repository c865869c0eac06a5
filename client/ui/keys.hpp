#pragma once

#include <SDL_gamecontroller.h>
#include <SDL_keycode.h>

#include <array>
#include <map>
#include <optional>
#include <string>

namespace lanekeep {

enum class Control : std::uint8_t {
    up,
    down,
    left,
    right,
    confirm,
    collect,
    pitchfork,
    ping,
    previous_card,
    next_card,
    call,
    give,
    hurry,
    pause,
    card_1,
    card_2,
    card_3,
    card_4,
    card_5,
    card_6,
    card_7,
    card_8,
    count
};

[[nodiscard]] constexpr Control card_control(std::size_t index) {
    return static_cast<Control>(static_cast<std::size_t>(Control::card_1) + index);
}

struct ControlSpec {
    std::string_view name;  ///< As the profile keeps it.
    std::string_view label;
    SDL_Keycode key;
    SDL_GameControllerButton button = SDL_CONTROLLER_BUTTON_INVALID;
    std::string_view button_name;
};

[[nodiscard]] const ControlSpec& spec_of(Control control);

/// Which key does what. Each control has one key, and no key has two.
class Keys {
public:
    /// Keys by their SDL names. Whatever is unknown or reserved is passed over.
    explicit Keys(const std::map<std::string, std::string>& changed = {});

    [[nodiscard]] std::map<std::string, std::string> changed() const;
    [[nodiscard]] std::optional<Control> control_for(SDL_Keycode key) const;
    [[nodiscard]] SDL_Keycode key_for(Control control) const {
        return keys_.at(static_cast<std::size_t>(control));
    }
    /// A control that had the key gets the old one in exchange. False if the key is reserved.
    bool bind(Control control, SDL_Keycode key);

private:
    std::array<SDL_Keycode, static_cast<std::size_t>(Control::count)> keys_{};
};

}  // namespace lanekeep
