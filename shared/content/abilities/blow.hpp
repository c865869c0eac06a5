#pragma once

#include "shared/content/abilities/afflictions.hpp"
#include "shared/content/abilities/slow.hpp"

namespace lanekeep {

struct OnHitSpec {
    static constexpr Key key{"onHit", "What a hit does besides damage."};

    std::optional<SlowSpec> slow;
    std::optional<OilSpec> oil;
    std::optional<CrackSpec> crack;
    std::optional<StunSpec> stun;
    std::optional<BurnSpec> burn;
    bool strip = false;
    bool divert = false;
    bool charm = false;

    void describe(Fields& fields) {
        fields.group(slow);
        fields.group(oil);
        fields.group(crack);
        fields.group(stun);
        fields.group(burn);
        fields.flag({"strip", "The target loses all of its armour."}, strip);
        fields.flag({"divert", "A target that walks a lane is sent to an open lane beside it."},
                    divert);
        fields.flag({"charm", "A target that walks changes sides."}, charm);
    }
};

enum class Force : std::uint8_t { plain, fire, heavy };

/// What one hit does, from an arrow or by hand.
struct BlowSpec {
    Hitpoints damage = 1_hp;
    Force force = Force::plain;
    Distance splash = 0;
    std::optional<OnHitSpec> on_hit;

    void describe(Fields& fields) {
        constexpr std::array<std::string_view, 3> forces{"plain", "fire", "heavy"};
        fields.number({"damage", "Dealt by one hit."}, damage, ranges::damage);
        fields.choice({"force", "Fire pays off oil, and heavy pays off frost."}, force, forces);
        fields.number({"splash", "It also hits every enemy this near to where it lands."}, splash,
                      ranges::distance);
        fields.group(on_hit);
    }
};

}  // namespace lanekeep
