#pragma once

#include "client/controls/picking.hpp"
#include "client/ui/ui.hpp"

namespace lanekeep {

constexpr Box call_button_box{14, 236, 164, 44};

/// What an endless level is scored by.
[[nodiscard]] inline Label score_label(int waves) {
    return Label("{} wave{} survived", waves, waves == 1 ? "" : "s");
}

/// Beside the castle: the wave and what the next one brings, the Warlord, or the escort's room.
void draw_course_panel(Ui& ui, const Sight& sight);
void draw_boss_bar(Ui& ui, const Sight& sight);
/// Across the field, while a big wave is near.
void draw_wave_warning(Ui& ui, const Sight& sight);
/// Whether it was used.
bool run_call_button(Ui& ui, const Sight& sight);

}  // namespace lanekeep
