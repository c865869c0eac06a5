#pragma once

#include "shared/protocol/commands.hpp"
#include "shared/support/random.hpp"

namespace lanekeep {

/// Mostly sensible, and sometimes off the field, beyond the hand or for a coin that is gone.
[[nodiscard]] inline Command random_command(Random& random, const Setup& setup, const View& view) {
    const int row = random.below(setup.field.rows + 1);
    const int col = random.below(setup.field.columns + 1);
    if (random.percent(3)) return Give{random.below(60)};
    if (random.percent(3)) return Hurry{random.percent(70)};
    if (random.percent(10)) return Pitchfork{{row, col}};
    if (random.percent(50)) return Place{static_cast<std::uint8_t>(random.below(6)), {row, col}};
    const auto coin = std::ranges::find(view.entities, setup.catalog->coin(), &Seen::type);
    return Collect{coin != view.entities.end() ? coin->id : view.last_id + 1000};
}

}  // namespace lanekeep
