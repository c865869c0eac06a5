#include "client/bot/strategy/teamwork.hpp"

#include <algorithm>

#include "shared/protocol/rules.hpp"

namespace lanekeep {
namespace {

/// The cell where a shot would do most damage, if it would be worth the shot.
std::optional<Cell> best_target(const Situation& situation, const Seen& engine,
                                const ShotSpec& shot) {
    constexpr std::size_t most_considered = 40;
    const Field& field = situation.setup.field;
    const View& view = situation.view;
    const Point from = engine.motion.position_at(view.now(), field);
    std::vector<std::pair<Point, std::int64_t>> victims;
    for (const Seen& entity : view.entities) {
        const Kind kind = situation.setup.type_of(entity).kind;
        if (entity.team == engine.team || !entity.in_sight() || entity.is(Status::sneaking) ||
            !situation.traits[engine.type].reaches(entity.plane()) ||
            situation.traits[entity.type].obstructs ||
            (kind != Kind::goblin && kind != Kind::castle))
            continue;
        const Moment flight =
            std::int64_t{distance_between(from, entity.motion.position_at(view.now(), field))} *
            thousand / shot.speed;
        const Point at = entity.motion.position_at(view.now() + flight + 200_ms, field);
        if (at.x <= field.targets_start_at() && victims.size() < most_considered)
            victims.emplace_back(
                at, std::min<std::int64_t>(entity.vitals.at(view.now()).total(), shot.damage));
    }
    std::optional<Cell> best;
    std::int64_t most = shot.damage / 4;
    for (const auto& [at, unused] : victims) {
        const Cell cell{std::clamp(cell_at(at).row, 0, field.rows - 1),
                        std::clamp(cell_at(at).col, 0, field.columns - 1)};
        std::int64_t damage = 0;
        for (const auto& [other, worth] : victims)
            damage += within(shot.splash, centre_of(cell), other) ? worth : 0;
        if (damage <= most) continue;
        best = cell;
        most = damage;
    }
    return best;
}

}  // namespace

std::optional<Command> pick_royal_coin(const Situation& situation, bool only_to_answer) {
    return situation.coin([&](const Seen& coin) {
        if (!coin.is(Status::royal) || coin.owner == situation.seat) return false;
        return coin.owner != no_seat || (!only_to_answer && coin.pose == Pose::idle);
    });
}

std::optional<Command> work_artillery(const Situation& situation) {
    for (const Seen& entity : situation.view.entities) {
        const auto* artillery = situation.setup.type_of(entity).ability<ArtillerySpec>();
        if (artillery == nullptr) continue;
        if (const Use load{entity.id, Use::Action::load}; situation.allows(load)) return load;
        if (!situation.allows(Use{entity.id, Use::Action::aim})) continue;
        if (const auto cell = best_target(situation, entity, artillery->shot))
            return Use{entity.id, Use::Action::aim, *cell};
    }
    return std::nullopt;
}

std::optional<Point> unopposed_thief(const Situation& situation) {
    const View& view = situation.view;
    if (!view.partner_is_here(situation.seat)) return std::nullopt;
    for (const Card& card : view.seats[partner_of(situation.seat)].cards) {
        const Seen* thief = view.find(card.stolen_by);
        if (thief == nullptr) continue;
        const Point at = thief->motion.position_at(view.now(), situation.setup.field);
        const auto opposes = [&](const Seen& unit) {
            return unit.owner == situation.seat && situation.traits[unit.type].firepower > 0 &&
                   unit.motion.path.from.y == at.y && unit.motion.path.from.x <= at.x;
        };
        if (std::ranges::none_of(view.entities, opposes) &&
            situation.setup.field.contains(cell_at(at)))
            return at;
    }
    return std::nullopt;
}

}  // namespace lanekeep
