#pragma once

#include "shared/content/fields.hpp"

namespace lanekeep {

struct StunSpec {
    static constexpr Key key{"stun", "The target does nothing for a while."};

    Duration duration = 3_s;
    std::int32_t percent = 100;

    void describe(Fields& fields) {
        fields.number({"seconds", "How long it lasts."}, duration, ranges::seconds(tick_length));
        fields.number({"percent", "The chance of it."}, percent, ranges::whole(1, 100));
    }
};

struct BurnSpec {
    static constexpr Key key{"burn", "The target burns. Another hit renews it and does not stack."};

    Hitpoints damage = 1_hp;
    Duration duration = 3_s;

    void describe(Fields& fields) {
        fields.number({"damage", "Dealt each second."}, damage, ranges::damage);
        fields.number({"seconds", "How long it lasts."}, duration, ranges::seconds(tick_length));
    }
};

}  // namespace lanekeep
