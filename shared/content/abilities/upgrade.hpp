#pragma once

#include "shared/content/abilities/kin.hpp"

namespace lanekeep {

struct UpgradeSpec {
    static constexpr Key key{
        "upgrade",
        "Can be placed only on its base, which it replaces. On a partner's, it is a gift."};

    Kin kin{"of"};

    void describe(Fields& fields) { kin.describe(fields, "Its base: a type of the same kind."); }
};

}  // namespace lanekeep
