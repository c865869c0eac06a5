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

Planes UnitType::planes_hit() const {
    Planes planes = 0;
    for (const Plane plane : hits) planes |= only(plane);
    return planes;
}

bool UnitType::can_be(Kin::Role role) const {
    if (kind == Kind::castle || ability<WardSpec>() != nullptr) return false;
    if (role == Kin::Role::obstacle) return ability<ObstacleSpec>() != nullptr;
    return role == Kin::Role::any || !lurks();
}

std::vector<std::pair<std::string_view, const Kin*>> UnitType::kin() const {
    std::vector<std::pair<std::string_view, const Kin*>> named;
    const auto note = [&](const auto& spec) {
        if constexpr (requires { spec->kin; }) {
            if (spec) named.emplace_back(spec->key.name, &spec->kin);
        }
    };
    std::apply([&](const auto&... slot) { (note(slot), ...); }, abilities);
    return named;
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
        fields.flag({"tall", "Nothing can leap over it."}, tall);
        fields.flag({"boss",
                     "It cannot be stunned, stripped, diverted or charmed, and at the castle it "
                     "takes every heart."},
                    boss);
    }
    fields.list({"hits",
                 "The planes that its weapons reach: ground, flying, burrowed, swimming, unseen. "
                 "Left out: ground."},
                hits, plane_names.size(),
                [&](Plane& plane) { fields.choice({}, plane, plane_names); });
    std::apply([&](auto&... slot) { (fields.group(slot), ...); }, abilities);

    if (kind != Kind::defender && ability<WardSpec>() != nullptr)
        fields.reject("ward", "none, as only a defender can be a ward");
    const bool goes_its_own_way = lurks() || ability<ThiefSpec>() != nullptr;
    if (ability<SnatcherSpec>() != nullptr && (kind != Kind::goblin || goes_its_own_way))
        fields.reject("snatcher",
                      "none, as only a goblin that neither lurks nor thieves can snatch");
    if (ability<TravelSpec>() != nullptr && !walks())
        fields.reject("travel", "none, as it does not walk");
    // A goblin that stood still where it enters could never be reached.
    const bool must_move = kind == Kind::goblin ? !lurks() : ability<ThiefSpec>() != nullptr;
    if (kind != Kind::castle && (must_move || ability<PatrolSpec>() != nullptr) &&
        speed < ranges::speed.min)
        fields.reject("speed", in_words(ranges::speed));
}

}  // namespace lanekeep
