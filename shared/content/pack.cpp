#include "shared/content/pack.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "shared/content/level_reader.hpp"
#include "shared/content/type_reader.hpp"
#include "shared/support/text.hpp"

namespace lanekeep {
namespace {

constexpr const char* plain_name_expected =
    "expected a file name of up to 64 characters, with no slash";

/// A pack's own art is held as text, for a server to send to its players.
std::vector<Picture> read_art(const PackFiles& files, Faults& faults) {
    std::vector<Picture> art;
    std::size_t total = 0;
    for (const auto& [name, file] : files.sprites) {
        try {
            total += art.emplace_back(Picture{name, read_file(file, max_sprite_bytes)}).svg.size();
        } catch (const std::runtime_error& error) {
            faults.add({file.string(), 1, error.what()});
        }
        if (!is_plain_name(name)) {
            faults.add({file.string(), 1, plain_name_expected});
        }
        if (total <= max_art_bytes && art.size() <= max_sprites) continue;
        faults.add({file.string(), 1,
                    fmt::format("the pack's art is beyond {} files or {} MiB", max_sprites,
                                max_art_bytes >> 20)});
        break;
    }
    return art;
}

/// Narrows each campaign level to the cards that earlier ones unlock, and those that it deals.
std::vector<const Level*> lay_out_campaign(std::vector<std::shared_ptr<Level>> levels) {
    std::erase_if(levels, [](const auto& level) { return !level->in_campaign; });
    std::ranges::stable_sort(levels, {}, [](const auto& level) { return level->stage(); });
    std::map<TypeId, std::size_t> open_from;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        for (const TypeId card : levels[index]->unlocks) open_from.emplace(card, index + 1);
    }
    std::vector<const Level*> campaign;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        Level& level = *levels[index];
        std::erase_if(level.unlocked, [&](TypeId card) {
            return open_from[card] > index && std::ranges::count(level.cards, card) == 0;
        });
        std::ranges::stable_sort(level.unlocked, {}, [&](TypeId card) { return open_from[card]; });
        campaign.push_back(&level);
    }
    return campaign;
}

void read_rules(Pack& pack, std::span<const PackFiles> layers, KnownNames names, Faults& faults) {
    pack.sources.assign(layers.begin(), layers.end());
    std::vector<UnitType> types;
    for (const PackFiles& layer : layers) {
        for (const auto& [kind, file] : layer.types) {
            if (!overlay_types(types, kind, file, names, faults)) names.unreadable.insert(kind);
        }
    }
    pack.catalog = std::make_shared<const Catalog>(std::move(types));
    names.catalog = pack.catalog.get();

    std::set<std::string> ids;
    std::vector<std::shared_ptr<Level>> levels;
    for (std::size_t layer = layers.size(); layer-- > 0;) {
        const auto first = std::ssize(levels);
        for (const auto& [id, file] : layers[layer].levels) {
            if (!ids.insert(id).second) continue;
            if (!is_plain_name(id)) faults.add({file.path, 1, plain_name_expected});
            levels.push_back(std::make_shared<Level>(read_level(id, file, names, faults)));
        }
        std::ranges::stable_sort(levels.begin() + first, levels.end(), {}, &Level::order);
        if (layer > 0) pack.own_levels = levels.size();
    }
    pack.campaign = lay_out_campaign(levels);
    pack.levels.assign(levels.begin(), levels.end());
    faults.throw_if_any();
}

std::vector<PackFiles> layers_for(const FilePath& folder, Faults& faults) {
    const FilePath data = installed_folder("data");
    std::vector<PackFiles> layers{PackFiles::in_folder(data, faults)};
    const PackFiles& built_in = layers.front();
    if (built_in.types.size() < authored_kinds.size() || built_in.levels.empty() ||
        built_in.sprites.empty()) {
        throw std::runtime_error("some of the game's data is missing from " + data.string());
    }
    if (folder.empty()) return layers;
    const PackFiles& own = layers.emplace_back(PackFiles::in_folder(folder, faults));
    if (own.types.empty() && own.levels.empty() && own.sprites.empty() && faults.count() == 0)
        faults.add({folder.string(), 1,
                    "not a pack; expected defenders.json, goblins.json, castles.json, "
                    "levels/ID.json or art/NAME.svg"});
    return layers;
}

}  // namespace

bool is_plain_name(const std::string& name) {
    return name == printable(name, max_characters(Text::name)) &&
           name.find_first_of("/\\") == std::string::npos;
}

std::shared_ptr<const Level> Pack::find_level(std::string_view id) const {
    const std::string wanted = folded(id);
    const auto found = std::ranges::find_if(
        levels, [&](const auto& level) { return wanted.empty() || level->id == wanted; });
    return found == levels.end() ? nullptr : *found;
}

Pack read_pack(std::span<const PackFiles> layers, Faults faults) {
    Pack pack;
    KnownNames names;
    for (const PackFiles& layer : layers) {
        for (const auto& [name, file] : layer.sprites) pack.sprites[name] = file;
    }
    for (const auto& [name, file] : pack.sprites) names.sprites.push_back(name);

    if (layers.size() > 1) pack.own_art = read_art(layers[1], faults);

    read_rules(pack, layers, std::move(names), faults);
    return pack;
}

Pack reread_pack(std::span<const PackFiles> sources) {
    Pack pack;
    Faults faults;
    read_rules(pack, sources, {.any_sprite = true}, faults);
    return pack;
}

Pack load_pack(const FilePath& folder) {
    Faults faults;
    const std::vector<PackFiles> layers = layers_for(folder, faults);
    return read_pack(layers, std::move(faults));
}

PackAndLevel load_pack_and_level(const FilePath& folder, const std::string& level) {
    Faults faults;
    std::vector<PackFiles> layers = layers_for(folder, faults);
    const bool is_file = folded(level).ends_with(".json") || FilePath(level).has_parent_path();
    if (is_file) layers.emplace_back().add_level(level, faults);
    auto pack = std::make_shared<const Pack>(read_pack(layers, std::move(faults)));

    if (const auto found = pack->find_level(is_file ? level_id_of(level) : level)) {
        return {std::move(pack), found->id};
    }
    std::vector<std::string> ids;
    ids.reserve(pack->levels.size());
    for (const auto& known : pack->levels) ids.push_back(known->id);
    throw NoSuchLevel(printable(fmt::format("there is no level \"{}\"{}; the levels are {}", level,
                                            suggestion(level, ids), fmt::join(ids, ", ")),
                                1000));
}

}  // namespace lanekeep
