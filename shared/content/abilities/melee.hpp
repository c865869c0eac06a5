#pragma once

#include "shared/content/abilities/blow.hpp"

namespace lanekeep {

struct MeleeSpec {
    static constexpr Key key{"melee", "Deals blows to the enemy in its way, the first at once."};

    Duration interval = 1_s;
    bool spent = false;
    bool rests = false;
    BlowSpec blow;

    void describe(Fields& fields) {
        fields.number({"interval", "Time between blows."}, interval, ranges::seconds(tick_length));
        fields.flag({"spent", "It is gone after its first blow."}, spent);
        fields.flag({"rests", "It is shown to rest between blows."}, rests);
        blow.describe(fields);
    }
};

}  // namespace lanekeep
