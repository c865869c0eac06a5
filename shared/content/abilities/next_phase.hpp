#pragma once

#include "shared/content/abilities/kin.hpp"

namespace lanekeep {

struct NextPhaseSpec {
    static constexpr Key key{"nextPhase", "Another type takes its place, at full health."};

    enum class When : std::uint8_t { felled, unarmoured };

    Kin kin{"into", Kin::Role::roamer};
    When when = When::felled;

    void describe(Fields& fields) {
        constexpr std::array<std::string_view, 2> moments{"felled", "unarmoured"};
        kin.describe(fields, "A type of the same kind that does not lurk.");
        fields.choice({"when", "Once its health is gone, or sooner, once its armour is."}, when,
                      moments);
    }
};

}  // namespace lanekeep
