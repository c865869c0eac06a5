#pragma once

#include "shared/content/abilities/slow.hpp"
#include "shared/content/fields.hpp"

namespace lanekeep {

struct OnHitSpec {
    static constexpr Key key{"onHit", "What a hit does besides damage."};

    std::optional<SlowSpec> slow;

    void describe(Fields& fields) { fields.group(slow); }
};

/// What an ability fires. An ability with a member `shot` gets a projectile type in the catalog.
struct ShotSpec {
    Hitpoints damage = 1_hp;
    Speed speed = 300_units;
    Distance offset = 30_units;
    std::string sprite = "arrow";
    std::optional<OnHitSpec> on_hit;

    void describe(Fields& fields) {
        fields.number({"damage", "Dealt by one arrow."}, damage, ranges::damage);
        fields.number({"speed", "How fast an arrow flies."}, speed, ranges::speed);
        fields.number({"offset", "How far ahead an arrow starts."}, offset, ranges::distance);
        fields.text({"sprite", "The arrow's picture."}, sprite, Text::sprite);
        fields.group(on_hit);
    }
};

}  // namespace lanekeep
