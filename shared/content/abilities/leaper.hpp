#pragma once

#include "shared/content/fields.hpp"

namespace lanekeep {

struct LeaperSpec {
    static constexpr Key key{"leaper",
                             "Leaps over enemies in its way. One that is tall ends its leaping."};

    std::int32_t leaps = 1;
    bool ladder = false;

    void describe(Fields& fields) {
        fields.number({"leaps", "How many it can leap over."}, leaps, ranges::whole(1, 100));
        fields.flag({"ladder",
                     "It needs its armour to leap, and leaves that behind as a ladder for others."},
                    ladder);
    }
};

}  // namespace lanekeep
