#include "shared/content/level_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "shared/content/level_checks.hpp"
#include "shared/content/type_reader.hpp"
#include "shared/support/text.hpp"

namespace lanekeep {
namespace {

std::vector<TypeId> first_cards(const Catalog& catalog, std::size_t count) {
    std::vector<TypeId> cards;
    for (TypeId id = 0; id < catalog.coin() && cards.size() < count; ++id) {
        if (catalog[id].kind == Kind::defender && catalog[id].ability<WardSpec>() == nullptr)
            cards.push_back(id);
    }
    return cards;
}

}  // namespace

Level read_level(const std::string& id, const PackFile& file, const KnownNames& names,
                 Faults& faults) {
    const Catalog& catalog = *names.catalog;
    Level level{.id = id,
                .title = printable(id, max_characters(Text::name)),
                .castle = catalog.find(Kind::castle, "Castle").value_or(0),
                .cards = first_cards(catalog, max_hand_size)};
    const auto document = parse_pack_file(file, faults);
    if (!document) return level;

    const Subject subject{file.path, *document, fmt::format("level \"{}\"", level.title), faults};
    const std::size_t faults_before = faults.count();
    JsonFields(subject, names).read(document->root(), level);
    // A wrong value leaves a default behind, which would lead to faults that are not there.
    if (faults.count() == faults_before && names.unreadable.empty())
        lay_out_and_check(level, catalog, subject);

    const bool fixes_cards = find_member(document->root(), "cards") != nullptr;
    level.draftable = fixes_cards ? level.cards : first_cards(catalog, catalog.size());
    if (!level.hand.empty()) level.cards = level.hand;
    level.unlocked = level.draftable;
    std::ranges::stable_sort(level.spawns, {}, &Spawn::time);
    return level;
}

}  // namespace lanekeep
