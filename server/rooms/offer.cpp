#include "server/rooms/offer.hpp"

namespace lanekeep {
namespace {

std::optional<TypeId> toughest_in(const Level& level, const Catalog& catalog) {
    const auto toughness = [&](TypeId goblin) {
        const UnitType& type = catalog[goblin];
        const auto* armour = type.ability<ArmourSpec>();
        return std::pair{type.health + (armour != nullptr ? armour->health : 0), type.speed};
    };
    const std::vector<TypeId> goblins = level.goblins();
    if (goblins.empty()) return std::nullopt;
    return std::ranges::max(goblins, {}, toughness);
}

}  // namespace

Offer::Offer(std::shared_ptr<const Pack> offered) : pack(std::move(offered)) {
    for (std::size_t index = 0; index < catalogs.size(); ++index) {
        catalogs[index] = at_difficulty(*pack->catalog, static_cast<Difficulty>(index));
    }
    if (!pack->own_art.empty()) art = encode(pack->own_art);
    Menu listing{.art_digest = digest_of(art), .art_bytes = static_cast<std::uint32_t>(art.size())};
    for (const auto& level : pack->levels) {
        listing.levels.push_back(
            {level->id, level->title, toughest_in(*level, *pack->catalog), level->scenery.land});
    }
    menu = std::make_shared<Bytes>(encode(Parcel(std::move(listing))));
}

std::shared_ptr<const Level> Offer::level_after(const std::shared_ptr<const Level>& level) const {
    const auto next = std::ranges::find(pack->levels, level) + 1;
    return next != pack->levels.end() ? *next : pack->levels.front();
}

}  // namespace lanekeep
