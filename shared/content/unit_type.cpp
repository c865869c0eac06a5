#include "shared/content/unit_type.hpp"

namespace lanekeep {

UnitType UnitType::blank(Kind kind) {
    UnitType type{.kind = kind};
    if (kind == Kind::defender) type.sprite = "knight";
    if (kind == Kind::goblin) {
        type.sprite = "goblin";
        type.attack = 1_hp;
    }
    return type;
}

void UnitType::describe(Fields& fields) {
    constexpr Need needed = Need::unless_inherited;
    constexpr std::array<std::string_view, 4> layers{"ground", "platform", "unit", "cover"};
    constexpr Range speed_or_still{0, ranges::speed.max, thousand, ranges::speed.unit};
    constexpr Key speed_key{"speed", "How fast it walks towards the enemy's side."};

    fields.text({"name", "What levels, cards and bots call it.", Need::always}, name, Text::name);
    fields.text({"extends", "Another type of this kind to start from."}, extends, Text::name);
    fields.text({"description", "A line for players."}, description, Text::prose);
    if (kind == Kind::defender) {
        fields.number({"cost", "Gold to place one.", needed}, cost, ranges::gold);
        fields.number({"recharge", "Time until its card can be used again."}, recharge,
                      ranges::seconds(0));
        fields.choice({"layer", "Which part of a cell it takes up."}, layer, layers);
        fields.number(speed_key, speed, speed_or_still);
    }
    // A goblin that stood still where it enters could never be reached.
    if (kind == Kind::goblin) {
        fields.number({speed_key.name, speed_key.doc, needed}, speed, ranges::speed);
    }
    if (kind != Kind::castle) {
        fields.text({"sprite", "Its picture."}, sprite, Text::sprite);
        fields.number({"health", "Damage that ends it.", needed}, health, ranges::health);
        fields.number({"attack", "Damage a second to the enemy in its way."}, attack,
                      ranges::damage);
    }
    std::apply([&](auto&... slot) { (fields.group(slot), ...); }, abilities);
}

}  // namespace lanekeep
