#pragma once

#include "shared/protocol/view.hpp"

namespace lanekeep {

/// An entity's position in the world's list, which is in id order. It changes only between ticks.
using Slot = std::uint32_t;

/// Whose card something came from, for the tallies.
struct Credit {
    SeatId seat = no_seat;
    std::uint8_t card = 0;

    void serialize(auto& archive) { archive(seat, card); }
};

/// What clients see of an entity, and the little more that every system may need.
struct Entity : Seen {
    Slot slot = 0;
    EntityId source = nobody;  ///< Who fired or dropped it.
    Credit credit;
    Point at;                ///< Its motion, evaluated for this tick.
    Distance was_x = 0;      ///< Where this tick's movement began.
    Factor pace = thousand;  ///< Multiplies its walking speed.
    bool alive = true;       ///< The dead do nothing, and are swept up when the tick ends.
    bool solid = false;      ///< It can be met, aimed at and hit.
    Layer layer = Layer::unit;

    [[nodiscard]] int row() const { return at.y / cell_size; }

    void serialize(auto& archive) {
        Seen::serialize(archive);
        archive(source, credit, pace);
    }
};

}  // namespace lanekeep
