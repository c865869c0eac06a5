#pragma once

#include "shared/content/fields.hpp"

namespace lanekeep {

/// Extra damage from the strike that a set-up was waiting for.
struct PayOff {
    Hitpoints bonus = 0;
    Hitpoints partner_bonus = 0;

    void describe(Fields& fields) {
        fields.number({"bonus", "Extra damage from a strike that pays it off."}, bonus,
                      ranges::damage);
        fields.number({"partnerBonus", "The same, if that strike is from the partner's unit."},
                      partner_bonus, ranges::damage);
    }
};

struct OilSpec {
    static constexpr Key key{"oil", "Soaks the target. The next fire strike sets it off."};

    Duration duration = 8_s;
    PayOff pay_off{3_hp, 12_hp};

    void describe(Fields& fields) {
        fields.number({"seconds", "How long it lasts."}, duration, ranges::seconds(tick_length));
        pay_off.describe(fields);
    }
};

struct CrackSpec {
    static constexpr Key key{
        "crack", "Cracks the target's armour. While any is left, every strike pays it off."};

    Duration duration = 6_s;
    PayOff pay_off{thousand / 2, 3_hp};

    void describe(Fields& fields) {
        fields.number({"seconds", "How long it lasts."}, duration, ranges::seconds(tick_length));
        pay_off.describe(fields);
    }
};

}  // namespace lanekeep
