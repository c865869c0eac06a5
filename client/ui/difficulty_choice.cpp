#include "client/ui/difficulty_choice.hpp"

namespace lanekeep {

std::optional<Difficulty> choose_difficulty(Ui& ui, Box box, Difficulty present) {
    std::optional<Difficulty> clicked;
    const float pitch = box.w / difficulty_labels.size();
    for (std::size_t index = 0; index < difficulty_labels.size(); ++index) {
        const auto difficulty = static_cast<Difficulty>(index);
        const Box button{box.x + pitch * static_cast<float>(index), box.y, pitch - 6, box.h};
        if (ui.button(button, difficulty_labels.at(index),
                      difficulty == present ? colours::blue : colours::grey))
            clicked = difficulty;
        if (difficulty == present)
            ui.painter.piece("ui/check", {button.right() - 6, button.y + 4}, 0.36f);
    }
    return clicked;
}

}  // namespace lanekeep
