#pragma once

#include "shared/content/abilities/kin.hpp"

namespace lanekeep {

struct SummonerSpec {
    static constexpr Key key{"summoner", "Brings others: beside it, or thrown ahead."};

    Kin kin{"brood", Kin::Role::roamer};
    std::int32_t count = 1;
    std::int32_t times = 3;
    Duration interval = 10_s;
    Distance thrown = 0;
    Factor below = thousand;

    void describe(Fields& fields) {
        kin.describe(fields, "A type of the same kind that does not lurk.");
        fields.number({"count", "How many at a time: in its own row, then the rows beside it."},
                      count, ranges::whole(1, 20));
        fields.number({"times", "How often it can do so."}, times, ranges::whole(1, 100));
        fields.number({"interval", "Time to the first, and between them."}, interval,
                      ranges::seconds(tick_length));
        fields.number({"throw", "How far ahead they land, but never within 120 of the castle."},
                      thrown, ranges::distance);
        fields.number({"below", "It waits until its health is down to this share."}, below,
                      ranges::share);
    }
};

}  // namespace lanekeep
