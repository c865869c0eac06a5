#pragma once

#include "client/controls/coach.hpp"
#include "client/ui/ui.hpp"

namespace lanekeep {

/// The level's own line, for its first seconds.
void draw_tip(Ui& ui, const Sight& sight);
/// A pointing hand and a few words.
void draw_advice(Ui& ui, const Catalog& catalog, const Advice& advice);

}  // namespace lanekeep
