#pragma once

#include "shared/protocol/commands.hpp"

namespace lanekeep {

/// Who wants to use a unit, and when.
struct User {
    SeatId seat = 0;
    bool has_partner = false;
    AreaId area = 0;
    Moment now = 0;
};

/// Whether a unit of the user's own side could do that.
[[nodiscard]] Verdict check_use(const Setup& setup, const Seen& unit, const Use& use,
                                const User& user);

}  // namespace lanekeep
