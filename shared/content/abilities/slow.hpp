#pragma once

#include "shared/content/abilities/set_up.hpp"

namespace lanekeep {

struct SlowSpec {
    static constexpr Key key{"slow",
                             "Slows the target. Another hit renews it and does not stack. A heavy "
                             "strike shatters the frost."};

    Factor factor = 500;
    Duration duration = 10_s;
    PayOff pay_off{2_hp, 9_hp};

    void describe(Fields& fields) {
        fields.number({"factor", "Multiplies walking speed."}, factor, ranges::share);
        fields.number({"seconds", "How long it lasts."}, duration, ranges::seconds(tick_length));
        pay_off.describe(fields);
    }
};

}  // namespace lanekeep
