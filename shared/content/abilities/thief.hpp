#pragma once

#include "shared/content/fields.hpp"

namespace lanekeep {

struct ThiefSpec {
    static constexpr Key key{
        "thief",
        "Sneaks past everything, takes a card from one player, and runs back. Then only the units "
        "of that player's partner, if they have one, can hurt it."};

    Distance reach = 200_units;
    Factor escape = 600;
    Duration loss = 60_s;

    void describe(Fields& fields) {
        fields.number({"reach", "How near to the end of its way it comes."}, reach,
                      ranges::distance);
        fields.number({"escape", "Multiplies its speed on the way back."}, escape,
                      {.min = 100, .max = 4 * thousand});
        fields.number({"seconds", "How long the card is lost for, if it gets away."}, loss,
                      ranges::seconds(0));
    }
};

}  // namespace lanekeep
