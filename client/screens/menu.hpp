#pragma once

#include "client/ui/ui.hpp"

namespace lanekeep {

/// The meadow with both sides lined up, behind every menu.
void draw_menu_backdrop(Painter& painter);
/// In the top left corner. Escape works it too.
bool back_button(Ui& ui);

}  // namespace lanekeep
