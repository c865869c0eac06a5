#pragma once

#include "shared/content/abilities/blow.hpp"

namespace lanekeep {

/// What an ability fires. An ability with a member `shot` gets a projectile type in the catalog.
struct ShotSpec : BlowSpec {
    Speed speed = 300_units;
    Distance offset = 30_units;
    std::string sprite = "arrow";
    bool arc = false;

    TypeId projectile = 0;  ///< Filled in by the catalog.

    void describe(Fields& fields) {
        fields.number({"speed", "How fast a shot flies."}, speed, ranges::speed);
        fields.number({"offset", "How far ahead a shot along a row starts."}, offset,
                      ranges::distance);
        fields.text({"sprite", "The shot's picture."}, sprite, Text::sprite);
        fields.flag({"arc", "It is lobbed at its target, over shields and whoever is in between."},
                    arc);
        BlowSpec::describe(fields);
    }
};

}  // namespace lanekeep
