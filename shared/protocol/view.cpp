#include "shared/protocol/view.hpp"

namespace lanekeep {
namespace {

constexpr Distance arrows_overfly = 60_units;

void add_with_kin(std::vector<TypeId>& types, const Catalog& catalog, TypeId type) {
    if (std::ranges::count(types, type) != 0) return;
    types.push_back(type);
    for (const auto& [ability, kin] : catalog[type].kin()) {
        if (const auto& named = kin->type) add_with_kin(types, catalog, *named);
    }
}

Path usual_path(const Field& field, const UnitType& type, Team team, Point origin) {
    const bool rightwards = facing(team) > 0;
    if (type.flight) {
        const Distance start = origin.x + facing(team) * type.flight->offset;
        const Distance end = rightwards ? field.edge() + arrows_overfly : -arrows_overfly;
        return {{rightwards ? std::min(start, end) : std::max(start, end), origin.y},
                {end, origin.y}};
    }
    // A marching defender halts in the last column, where it can still reach what attacks it.
    return {origin, {rightwards ? field.edge() - cell_size / 2 : -cell_size, origin.y}};
}

}  // namespace

std::string_view name_of(Phase phase) {
    constexpr std::array names{"lobby", "playing", "paused", "won", "lost"};
    return names.at(static_cast<std::size_t>(phase));
}

std::string_view name_of(Pose pose) {
    constexpr std::array names{"idle", "moving", "attacking"};
    return names.at(static_cast<std::size_t>(pose));
}

std::string_view name_of(Presence presence) {
    constexpr std::array names{"empty", "here", "away", "excused", "unused"};
    return names.at(static_cast<std::size_t>(presence));
}

Setup Setup::of(std::shared_ptr<const Catalog> catalog, const Level& level) {
    Setup setup{std::move(catalog),
                level.field,
                level.title,
                level.hearts,
                level.draftable,
                level.goal(),
                static_cast<std::int32_t>(level.waves.size()),
                {},
                level.is_versus(),
                level.scenery,
                level.unlocked,
                level.hand};
    for (const TypeId goblin : level.goblins()) add_with_kin(setup.goblins, *setup.catalog, goblin);
    for (int wave = 1; wave <= setup.waves; ++wave) {
        if (level.waves[wave - 1].big) setup.big_waves.push_back(wave);
    }
    return setup;
}

Seen newborn(const Setup& setup, TypeId type, Team team, Point origin, Tick now) {
    const UnitType& spec = (*setup.catalog)[type];
    const auto* armour = spec.ability<ArmourSpec>();
    Seen entity{
        .type = type,
        .team = team,
        .motion = Motion::resting_at(origin),
        .vitals = {.health = spec.health, .armour = armour != nullptr ? armour->health : 0}};
    if (spec.speed > 0 && !spec.lurks()) {
        entity.pose = Pose::moving;
        entity.motion.path = usual_path(setup.field, spec, team, origin);
        entity.motion.continue_from(0, spec.speed, now);
    }
    return entity;
}

int hearts_left(const Setup& setup, const View& view) {
    const auto castle = std::ranges::find(
        view.entities, Kind::castle, [&](const Seen& seen) { return setup.type_of(seen).kind; });
    return castle == view.entities.end() ? 0 : castle->vitals.health / 1_hp;
}

}  // namespace lanekeep
