#pragma once

#include <variant>
#include <vector>

#include "shared/protocol/view.hpp"
#include "shared/support/bytes.hpp"

namespace lanekeep {

/// Why an entity went.
enum class Fate : std::uint8_t {
    struck,  ///< A projectile hit its target.
    died,
    expired,
    collected,
    dismissed,  ///< By the pitchfork.
    breached,
    spent,  ///< It used itself up.
    count
};

/// Time passes; the changes that follow happened at the new tick.
struct Advance {
    Tick ticks = 1;
    bool operator==(const Advance&) const = default;
};

struct Appearance {
    Seen entity;
    EntityId source = nobody;  ///< Who fired or dropped it.
    EntityId target = nobody;  ///< Whom it is aimed at.
    bool operator==(const Appearance&) const = default;
};

struct Update {
    Seen entity;
    bool operator==(const Update&) const = default;
};

struct Removal {
    EntityId id = nobody;
    Fate fate = Fate::died;
    EntityId target = nobody;  ///< If struck: who takes the projectile's usual damage.
    SeatId by = no_seat;       ///< If collected or dismissed.
    bool operator==(const Removal&) const = default;
};

/// Something to show or sound that no other change implies.
struct Cue {
    CueId name = 0;
    EntityId source = nobody;
    std::int32_t amount = 0;
    bool operator==(const Cue&) const = default;
};

struct SeatChange {
    SeatId id = 0;
    Seat seat;
    bool operator==(const SeatChange&) const = default;
};

using Change = std::variant<Removal, Appearance, Advance, Update, SeatChange, Cue, Standing>;

/// In the order of `Change`.
enum class ChangeKind : std::uint8_t {
    removal,
    appearance,
    advance,
    update,
    seat,
    cue,
    standing,
    count
};

[[nodiscard]] inline ChangeKind kind_of(const Change& change) {
    return static_cast<ChangeKind>(change.index());
}
/// The entity that it befalls or comes from, if any.
[[nodiscard]] EntityId subject_of(const Change& change);

/// Numbered from 1, and on through every match of a room.
using StepNumber = std::uint32_t;

struct Step {
    StepNumber number = 0;
    std::vector<Change> changes;
    Bytes encoded;
};

/// `change` must follow from `view`, as each change of a decoded step does from those before it.
void apply(const Setup& setup, View& view, const Change& change);

}  // namespace lanekeep
