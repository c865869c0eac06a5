#include "shared/content/unit_type.hpp"

namespace lanekeep {

UnitType UnitType::blank(Kind kind) {
    UnitType type{.kind = kind};
    if (kind == Kind::defender) type.sprite = "knight";
    if (kind == Kind::goblin) {
        type.sprite = "goblin";
        type.attack = 1_hp;
        type.cost = 25;
        type.recharge = 1_s;
    }
    return type;
}

void UnitType::describe(Fields& fields) {
    constexpr Need needed = Need::unless_inherited;
    constexpr std::array<std::string_view, 4> layers{"ground", "platform", "unit", "cover"};
    constexpr Key speed_key{"speed", "How fast it walks."};

    fields.text({"name", "What levels, cards and bots call it.", Need::always}, name, Text::name);
    fields.text({"extends", "Another type of this kind to start from."}, extends, Text::name);
    fields.text({"description", "A line for players."}, description, Text::prose);
    if (kind == Kind::defender) {
        fields.number({"cost", "Gold to place one.", needed}, cost, ranges::gold);
        fields.number({"recharge", "Time until its card can be used again."}, recharge,
                      ranges::seconds(0));
        fields.choice({"layer", "Which part of a cell it takes up."}, layer, layers);
        fields.number(speed_key, speed, ranges::speed_or_still);
    }
    if (kind == Kind::goblin) {
        fields.number({"cost", "Gold from the Warlord's purse, or from a wave's budget."}, cost,
                      ranges::whole(1, ranges::gold.max));
        fields.number({"recharge", "Time until the Warlord can buy another."}, recharge,
                      ranges::seconds(0));
        fields.number({speed_key.name, speed_key.doc, needed}, speed, ranges::speed_or_still);
    }
    fields.text({"sprite", "Its picture."}, sprite, Text::sprite);
    if (kind == Kind::castle) {
        fields.number(
            {"health",
             "As the Warlord's camp: damage that razes it. Our castle has hearts instead."},
            health, ranges::damage);
    } else {
        fields.number({"acceleration", "Speed gained each second; 0 for all at once."},
                      acceleration, ranges::speed_or_still);
        fields.number({"health", "Damage that ends it.", needed}, health, ranges::health);
        fields.number({"attack", "Damage a second to the enemy in its way."}, attack,
                      ranges::damage);
    }
    std::apply([&](auto&... slot) { (fields.group(slot), ...); }, abilities);

    if (kind != Kind::defender && ability<WardSpec>() != nullptr)
        fields.reject("ward", "none, as only a defender can be a ward");
    // A goblin that stood still where it enters could never be reached.
    const bool must_move = kind == Kind::goblin ? !lurks() : ability<ThiefSpec>() != nullptr;
    if (kind != Kind::castle && (must_move || ability<PatrolSpec>() != nullptr) &&
        speed < ranges::speed.min)
        fields.reject("speed", in_words(ranges::speed));
}

}  // namespace lanekeep
