#pragma once

#include "client/ui/ui.hpp"
#include "shared/content/difficulty.hpp"

namespace lanekeep {

inline constexpr std::array<std::string_view, difficulty_names.size()> difficulty_labels{
    "Easy", "Normal", "Hard"};

/// Three buttons across `box`, with a tick on the present one. Returns the one that was clicked.
std::optional<Difficulty> choose_difficulty(Ui& ui, Box box, Difficulty present);

}  // namespace lanekeep
