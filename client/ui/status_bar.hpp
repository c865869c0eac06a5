#pragma once

#include "client/controls/picking.hpp"
#include "client/ui/ui.hpp"
#include "shared/support/clock.hpp"

namespace lanekeep {

// The strip along the bottom.

void draw_hearts(Ui& ui, const Sight& sight);
/// `share` of the way through the level, with a flag at each big wave.
void draw_progress_bar(Ui& ui, const Setup& setup, float share);
/// No round trip means no connection.
void draw_connection(Ui& ui, Box box, std::optional<Elapsed> round_trip);

}  // namespace lanekeep
