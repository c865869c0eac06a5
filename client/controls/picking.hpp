#pragma once

#include <optional>

#include "client/controls/geometry.hpp"
#include "shared/protocol/view.hpp"

namespace lanekeep {

/// A slot of the tray: a position in the hand, or one of these.
using Tool = std::uint8_t;
constexpr Tool pitchfork_tool = max_hand_size;
constexpr Tool aiming_tool = pitchfork_tool + 1;  ///< Held while an engine is being aimed.

/// What a seat sees at one moment.
struct Sight {
    const Setup& setup;
    const View& view;
    Moment moment = 0;
    SeatId seat = 0;

    [[nodiscard]] const Seat& own() const { return view.seats[seat]; }
    /// `won` and `lost` are the defenders', and this seat may be the Warlord's.
    [[nodiscard]] bool wins_by(Phase outcome) const {
        return (outcome == Phase::won) == (own().team == Team::defenders);
    }
    /// 0 once it has passed.
    [[nodiscard]] float seconds_to(Tick tick) const {
        return std::max(static_cast<float>(plain(moment_of(tick) - moment)), 0.0f);
    }
    [[nodiscard]] Point position(const Seen& entity) const {
        return entity.motion.position_at(moment, setup.field);
    }
};

/// What is under the pointer. A coin comes before a tool, and a tool before a cell.
struct Pick {
    EntityId coin = nobody;
    std::optional<Tool> tool;
    std::optional<Cell> cell;  ///< Set under a coin too, where a dragged card can still land.

    bool operator==(const Pick&) const = default;
};

/// For hover and click alike. With no pointer, as in a window's bars, nothing is picked.
[[nodiscard]] Pick pick(const Sight& sight, std::optional<Vec> pointer);

}  // namespace lanekeep
