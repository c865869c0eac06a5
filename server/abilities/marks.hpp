#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// How a blow arrives.
struct Delivery {
    Factor power = thousand;  ///< Multiplies its damage.
    bool overhead = false;    ///< It passes a shield.
};

/// The set-ups on a unit, each waiting for the strike that pays it off.
struct Marks {
    static constexpr std::string_view stored_as = "marks.1";

    enum Kind : std::uint8_t { frost, oil, crack, count };

    struct Mark {
        Moment until = 0;
        SeatId by = no_seat;
        PayOff pay_off;

        void serialize(auto& archive) { archive(until, by, pay_off.bonus, pay_off.partner_bonus); }
    };

    std::array<Mark, count> marks;

    /// One hit on `target` and on whoever its splash reaches, with all that it pays off and sets
    /// up. With no target it lands where `striker` is.
    static void strike(World& world, const Entity& striker, Entity* target, const BlowSpec& blow,
                       Delivery delivery = {});
    static void run(World& world);

    void serialize(auto& archive) { archive(marks); }
};

}  // namespace lanekeep
