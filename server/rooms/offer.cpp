#include "server/rooms/offer.hpp"

#include <cereal/types/map.hpp>

#include "shared/protocol/archive.hpp"

namespace lanekeep {
void serialize(auto& archive, PackFile& file) { archive(file.path, file.text); }
void serialize(auto& archive, PackFiles& files) { archive(files.types, files.levels); }

namespace {

std::shared_ptr<const Pack> pack_in(const StoredPack& stored) {
    require(to_hex(digest_of(stored.text)) == stored.digest);
    std::vector<PackFiles> sources;
    ArtBundle art;
    WireReader(stored.text)(sources, art);
    auto pack = std::make_shared<Pack>(reread_pack(sources));
    pack->own_art = std::move(art);
    return pack;
}

std::optional<TypeId> toughest_in(const Level& level, const Catalog& catalog) {
    const auto toughness = [&](TypeId goblin) {
        const UnitType& type = catalog[goblin];
        return std::pair{type.toughness(), type.speed};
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

Offer::Offer(const StoredPack& stored) : Offer(pack_in(stored)) { digest = stored.digest; }

MatchPlan Offer::plan(std::shared_ptr<const Level> level, SeatId seats, std::uint64_t seed,
                      Difficulty difficulty) const {
    const auto& catalog = catalogs.at(static_cast<std::size_t>(difficulty));
    auto& setup = setups_[{level->id, difficulty}];
    if (!setup) setup = std::make_shared<const Setup>(Setup::of(catalog, *level));
    return {catalog, std::move(level), seats, seed, difficulty, setup};
}

StoredPack Offer::stored() const {
    Bytes text;
    WireWriter{text}(pack->sources, pack->own_art);
    return {to_hex(digest_of(text)), std::move(text)};
}

std::shared_ptr<const Level> Offer::level_after(const std::shared_ptr<const Level>& level) const {
    const auto next = std::ranges::find(pack->levels, level) + 1;
    return next != pack->levels.end() ? *next : pack->levels.front();
}

}  // namespace lanekeep
