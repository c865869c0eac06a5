#include "shared/content/difficulty.hpp"

#include <algorithm>

namespace lanekeep {

std::shared_ptr<const Catalog> at_difficulty(const Catalog& catalog, Difficulty difficulty) {
    constexpr std::array<std::int64_t, 3> percentages{70, 100, 150};
    const auto scale = [&](Hitpoints& points) {
        const std::int64_t scaled =
            points * percentages.at(static_cast<std::size_t>(difficulty)) / 100;
        points = static_cast<Hitpoints>(
            std::clamp<std::int64_t>(scaled, ranges::health.min, ranges::health.max));
    };
    std::vector<UnitType> types(catalog.authored().begin(), catalog.authored().end());
    for (UnitType& type : types) {
        if (type.kind == Kind::defender || type.health == 0) continue;
        scale(type.health);
        if (auto& armour = std::get<std::optional<ArmourSpec>>(type.abilities))
            scale(armour->health);
    }
    return std::make_shared<const Catalog>(std::move(types));
}

}  // namespace lanekeep
