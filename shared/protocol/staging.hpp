#pragma once

// Setting a scene. No message carries these, so only a server in the same process can be asked.

#include <variant>

#include "shared/protocol/view.hpp"

namespace lanekeep {

/// A defender, a goblin or a coin appears, for nothing.
struct Conjure {
    TypeId type = 0;
    Point at;
    SeatId owner = no_seat;
    Gold value = 0;  ///< Of a coin.

    void serialize(auto& archive) { archive(type, at, owner, value); }
};

struct SetGold {
    SeatId seat = 0;
    Gold gold = 0;

    void serialize(auto& archive) { archive(seat, gold); }
};

using Staging = std::variant<Conjure, SetGold>;

}  // namespace lanekeep
