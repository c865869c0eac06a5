#include "tests/support/scenario.hpp"

#include <cmath>

namespace lanekeep {

Scenario::Scenario(const PackText& text, SeatId seats, std::uint64_t seed, Difficulty difficulty)
    : Scenario(*pack_from(text), seats, seed, difficulty) {}

Scenario::Scenario(const Pack& pack, SeatId seats, std::uint64_t seed, Difficulty difficulty)
    : match({pack.catalog, pack.levels.front(), seats, seed, difficulty}) {
    for (SeatId seat = 0; seat < seats; ++seat) match.perform(Sat{seat, "Tester"});
}

Verdict Scenario::place(SeatId by, const std::string& card, Cell cell) {
    const auto& cards = match.world().seats[by].cards;
    const auto name_of_card = [&](const Card& held) {
        return (*match.world().setup().catalog)[held.type].name;
    };
    const auto index = std::ranges::find(cards, card, name_of_card) - cards.begin();
    return match.attempt(Played{by, Place{static_cast<std::uint8_t>(index), cell}});
}

EntityId Scenario::conjure(const std::string& type, Cell cell, SeatId owner) {
    const Catalog& catalog = *match.plan().catalog;
    const TypeId id = catalog.find(Kind::defender, type)
                          .value_or(catalog.find(Kind::goblin, type).value_or(catalog.size()));
    match.perform(Conjure{id, centre_of(cell), owner});
    return match.world().last_id;
}

void Scenario::run(double seconds) {
    for (long tick = std::lround(seconds * thousand / tick_length); tick > 0; --tick)
        match.advance();
}

std::vector<double> Scenario::births(const std::string& type, double seconds) {
    std::vector<double> times;
    for (long tick = std::lround(seconds * thousand / tick_length); tick > 0; --tick) {
        const EntityId known = match.world().last_id;
        match.advance();
        for (const Glimpse& one : all(type)) {
            if (one.id > known) times.push_back(plain(match.world().now()));
        }
    }
    return times;
}

std::vector<Glimpse> Scenario::all(const std::string& type) const {
    const World& world = match.world();
    std::vector<Glimpse> found;
    for (const Seen& entity : world.entities) {
        if (world.type_of(entity).name != type) continue;
        const Point at = entity.motion.position_at(world.now(), world.field());
        const Vitals vitals = entity.vitals.at(world.now());
        found.push_back({entity.id, cell_at(at).row, plain(at.x), plain(at.y), plain(vitals.health),
                         plain(vitals.armour), entity});
    }
    return found;
}

Glimpse Scenario::the(const std::string& type) const {
    const std::vector<Glimpse> found = all(type);
    if (found.size() != 1) throw std::logic_error(std::to_string(found.size()) + " of " + type);
    return found.front();
}

}  // namespace lanekeep
