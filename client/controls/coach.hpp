#pragma once

#include "client/controls/picking.hpp"

namespace lanekeep {

/// One thing to do next, and where on the screen.
struct Advice {
    enum class Task : std::uint8_t { collect, take_card, place_earner, place_shooter };

    Task task;
    Vec at;
    TypeId card = 0;
};

/// For a player's first level. It goes by the field alone, so it follows whatever they do, and
/// falls silent once they are doing it.
[[nodiscard]] std::optional<Advice> advise(const Sight& sight, std::optional<Tool> held,
                                           bool has_collected);

}  // namespace lanekeep
