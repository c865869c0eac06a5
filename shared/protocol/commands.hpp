#pragma once

#include <optional>
#include <string_view>
#include <variant>

#include "shared/protocol/view.hpp"

namespace lanekeep {

// A command names no player: the connection says who sent it.

struct Place {
    std::uint8_t card = 0;  ///< A position in the seat's hand.
    Cell cell;

    void serialize(auto& archive) { archive(card, cell); }
    bool operator==(const Place&) const = default;
};

struct Collect {
    EntityId coin = nobody;

    void serialize(auto& archive) { archive(coin); }
    bool operator==(const Collect&) const = default;
};

struct Pitchfork {
    Cell cell;

    void serialize(auto& archive) { archive(cell); }
    bool operator==(const Pitchfork&) const = default;
};

/// Ends a pause, without waiting for a partner who has dropped.
struct Resume {
    void serialize(auto& /*archive*/) {}
    bool operator==(const Resume&) const = default;
};

/// The position in this list is the wire tag.
using Command = std::variant<Place, Collect, Pitchfork, Resume>;

/// In the order in which they are checked.
enum class Refusal : std::uint8_t {
    too_fast,
    not_playing,
    unknown_card,
    off_field,
    cell_taken,
    recharging,
    not_enough_gold,
    field_full,
    no_such_coin,
    nothing_there,
    not_yours,
    not_paused,
    count
};

/// Empty means accepted.
using Verdict = std::optional<Refusal>;

/// As bots see it, such as "cell_taken".
[[nodiscard]] std::string_view name_of(Refusal refusal);
/// A few words for a player.
[[nodiscard]] std::string_view explanation_of(Refusal refusal);

}  // namespace lanekeep
