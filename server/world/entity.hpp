#pragma once

#include <cstdlib>

#include "shared/protocol/view.hpp"

namespace lanekeep {

/// An entity's position in the world's list, which is in id order. It changes only between ticks.
using Slot = std::uint32_t;

/// Whose card something came from, for the tallies.
struct Credit {
    SeatId seat = no_seat;
    std::uint16_t card = 0;  ///< A position in the seat's tally.

    void serialize(auto& archive) { archive(seat, card); }
};

/// What clients see of an entity, and the little more that every system may need.
struct Entity : Seen {
    Slot slot = 0;
    EntityId source =
        nobody;  ///< Who fired or dropped it. Like the next, it is told only at birth.
    EntityId target = nobody;
    Credit credit;
    Point at;                  ///< Its motion, evaluated for this tick.
    Point was;                 ///< Where this tick's movement began.
    Tick slept = 0;            ///< How far its own clock is behind, from time in another area.
    Factor pace = thousand;    ///< Multiplies its walking speed.
    bool alive = true;         ///< The dead do nothing, and are swept up when the tick ends.
    bool solid = false;        ///< It can be met, aimed at and hit.
    bool halted = false;       ///< Something other than an enemy in its way keeps it from walking.
    bool spans_lanes = false;  ///< A camp is met in every row.
    SeatId prey_of = no_seat;  ///< If it names a seat, only that seat's units can hurt it.
    Planes hits = only(Plane::ground);
    Layer layer = Layer::unit;

    [[nodiscard]] int row() const { return at.y / cell_size; }
    [[nodiscard]] bool is_in_row(int wanted) const { return spans_lanes || row() == wanted; }
    [[nodiscard]] bool active() const { return alive && !is(Status::asleep); }
    [[nodiscard]] bool can_be_hurt_by(const Entity& attacker) const {
        return (attacker.hits & only(plane())) != 0 &&
               (prey_of == no_seat || prey_of == attacker.credit.seat);
    }
    /// Whoever is in its row is no concern of its own just now.
    [[nodiscard]] bool passes() const { return passes_by(plane()) || is(Status::leaping); }
    /// Bows at the back cannot raze a camp: somebody has to go near it, or land a splash or blast
    /// there.
    [[nodiscard]] bool can_be_shot_from(Distance x) const {
        return !spans_lanes || std::abs(at.x - x) <= 320_units;
    }
    /// The point of it that counts for something at `other`.
    [[nodiscard]] Point nearest_to(Point other) const {
        return {at.x, spans_lanes ? other.y : at.y};
    }
    /// Whether their boxes overlapped at any time in this tick, however fast either is.
    [[nodiscard]] bool touches(const Entity& other) const {
        const auto overlap = [&](Distance Point::* axis) {
            const Distance before = was.*axis - other.was.*axis;
            const Distance after = at.*axis - other.at.*axis;
            return std::min(before, after) < box_size && std::max(before, after) > -box_size;
        };
        return overlap(&Point::x) && (spans_lanes || other.spans_lanes || overlap(&Point::y));
    }

    void serialize(auto& archive) {
        Seen::serialize(archive);
        archive(credit, pace, slept, solid, halted, spans_lanes, prey_of, hits);
    }
};

}  // namespace lanekeep
