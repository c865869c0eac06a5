#pragma once

#include "shared/content/fields.hpp"

namespace lanekeep {

struct ArmourSpec {
    static constexpr Key key{"armour", "Takes damage first and passes on the rest."};

    std::string sprite = "wooden-shield";
    Hitpoints health = 18_hp;
    bool shield = false;

    void describe(Fields& fields) {
        fields.text({"sprite", "Worn until it breaks."}, sprite, Text::sprite);
        fields.number({"health", "Damage that it absorbs."}, health, ranges::health);
        fields.flag({"shield", "It is held in front, so lobs and auras pass it."}, shield);
    }
};

}  // namespace lanekeep
