#include "server/world/battlefield.hpp"

#include "server/world/pool.hpp"
#include "shared/protocol/rules.hpp"
#include "shared/support/memory.hpp"

namespace lanekeep {

View Battlefield::view() const {
    return {tick, standing, seats, {entities.begin(), entities.end()}, last_id};
}

Entity& Battlefield::spawn(TypeId type, Team team, Point origin, EntityId source) {
    Entity entity{newborn(*setup_, type, team, origin, tick)};
    const UnitType& spec = type_of(entity);
    entity.id = ++ids_issued;
    entity.slot = static_cast<Slot>(entities.size() + arrivals_.size());
    entity.source = source;
    entity.was = origin;
    entity.solid = spec.health > 0 && spec.layer != Layer::ground;
    entity.layer = spec.layer;
    entity.hits = spec.planes_hit();
    return arrivals_.emplace_back(entity);
}

Hitpoints toughened(Hitpoints points, Factor toughness) {
    return static_cast<Hitpoints>(std::min<std::int64_t>(
        std::int64_t{points} * toughness / thousand, std::max(points, ranges::health.max)));
}

void toughen(Entity& newborn, Factor toughness) {
    for (Hitpoints* points : {&newborn.vitals.health, &newborn.vitals.armour})
        *points = toughened(*points, toughness);
}

Entity& Battlefield::send_in(TypeId goblin, Way way) {
    const Path path = Path::along(way, field());
    Entity& entity = spawn(goblin, Team::goblins, path.from);
    entity.motion.path = path;
    return entity;
}

Entity& Battlefield::set_down(TypeId type, Team team, Cell cell, EntityId source) {
    Entity& entity = spawn(type, team, centre_of(cell), source);
    const Way way = field().way_through(cell).value_or(cell.row);
    if (team == Team::goblins && entity.motion.moving() && way >= field().rows) {
        entity.motion.path = Path::along(way, field());
        entity.motion.distance = field().distance_along(way - field().rows, cell).value_or(0);
    }
    return entity;
}

Entity& Battlefield::bring_forth(const Entity& parent, TypeId type, Team team, Distance ahead,
                                 int row) {
    constexpr Distance short_of_the_castle = 120_units;
    const Path& way = parent.motion.path;
    const bool by_road = way.road != 0 && team == Team::goblins;
    const Distance walked = parent.motion.distance_at(now());
    Point origin{parent.at.x, centre_of({.row = row}).y};
    // A thief or a snatcher may be over a wall, where nobody else can stand.
    const auto is_wall = [&](Point point) {
        return field().contains(cell_at(point)) &&
               field().tile(area(), cell_at(point)).terrain == Terrain::wall;
    };
    while (is_wall(origin)) origin.x += cell_size;
    Distance room = (by_road ? way.length(field()) - walked : origin.x) - short_of_the_castle;
    if (team == Team::defenders) {
        const Distance last_column = field().edge() - cell_size / 2;
        origin.x = std::clamp(origin.x, 0, last_column);
        room = last_column - origin.x;
    }
    if (const auto wall = by_road ? std::nullopt : field().wall_ahead(area(), origin, facing(team)))
        room = std::min(room, std::abs(*wall - origin.x) - cell_size / 2);
    ahead = std::clamp(room, 0, ahead);
    origin.x += facing(team) * ahead;

    Entity& young = spawn(type, team, by_road ? way.point_at(walked + ahead, field()) : origin);
    if (by_road && young.motion.moving()) {
        young.motion.path = way;
        young.motion.distance = walked + ahead;
    }
    if (team == Team::goblins) toughen(young, toughness);
    young.owner = parent.owner;
    young.credit = parent.credit;
    return young;
}

Credit Battlefield::credit_for(SeatId seat, TypeId type) {
    if (seat == no_seat) return {};
    std::vector<Report::CardTally>& cards = report.tallies[seat].cards;
    const std::size_t card =
        std::ranges::find(cards, type, &Report::CardTally::type) - cards.begin();
    if (card == cards.size()) cards.push_back({type});
    return {seat, static_cast<std::uint16_t>(card)};
}

bool Battlefield::is_crowded() const { return entities.size() + arrivals_.size() >= crowd; }

bool Battlefield::has_marching_goblins() const {
    const auto marches = [&](const Entity& one) {
        return one.team == Team::goblins && type_of(one).kind == Kind::goblin &&
               !type_of(one).lurks();
    };
    return std::ranges::any_of(entities, marches) || std::ranges::any_of(arrivals_, marches);
}

void Battlefield::set_solid(Entity& entity, bool solid) {
    entity.solid = solid;
    forget_lanes();
}

void Battlefield::remove(Entity& entity, Fate fate, EntityId target, SeatId by) {
    if (!entity.alive) return;
    // What a level turns on outlasts any ability that uses its holder up.
    if (fate == Fate::spent &&
        (type_of(entity).kind == Kind::castle || type_of(entity).ability<WardSpec>() != nullptr))
        return;
    entity.alive = false;
    removals_.push_back({entity.id, fate, target, by});
}

void Battlefield::strip_armour(Entity& entity) const {
    entity.vitals.hit(entity.vitals.at(now()).armour, tick);
}

void Battlefield::damage(Entity& entity, Hitpoints amount, Credit credit, bool overhead) {
    const std::int64_t before = entity.vitals.at(now()).total();
    if (const auto* armour = overhead ? type_of(entity).ability<ArmourSpec>() : nullptr;
        armour != nullptr && armour->shield) {
        entity.vitals.pierce(amount, tick);
    } else {
        entity.vitals.hit(amount, tick);
    }
    const bool fatal = entity.vitals.health == 0;
    tally_damage(entity, credit, before - entity.vitals.total(), fatal);
    if (fatal) remove(entity, Fate::died);
}

void Battlefield::tally_damage(const Entity& victim, Credit credit, std::int64_t amount,
                               bool fatal) {
    if (auto* tally = tally_of(victim.credit)) tally->damage_taken += amount;
    if (auto* tally = tally_of(credit)) {
        tally->damage += amount;
        report.tallies[credit.seat].felled += fatal ? 1 : 0;
    }
}

void Battlefield::cue(std::string_view name, const Entity& source, std::int32_t amount) {
    cues_.push_back({.name = setup_->catalog->cue(name), .source = source.id, .amount = amount});
}

void Battlefield::relocate(Entity& entity) {
    entity.at = entity.motion.position_at(now(), field());
    forget_lanes();
}

void Battlefield::rederive() {
    Slot slot = 0;
    for (Entity& entity : entities) {
        entity.slot = slot++;
        entity.layer = type_of(entity).layer;
        entity.was = entity.at = entity.motion.position_at(now(), field());
    }
    forget_lanes();
}

void Battlefield::move_entities() {
    removals_.clear();
    cues_.clear();
    ++turn_;
    for (Entity& entity : entities) {
        if (!entity.motion.moving() && entity.was == entity.at) continue;
        entity.was = entity.at;
        if (entity.motion.moving()) entity.at = entity.motion.position_at(now(), field());
        forget_lane_of(entity);
    }
}

std::span<Entity> Battlefield::admit_arrivals() {
    const std::size_t count = arrivals_.size();
    for (Entity& entity : arrivals_) {
        entity.at = entity.motion.position_at(now(), field());
        forget_lane_of(entity);
        push_gently(entities, entity);
    }
    arrivals_.clear();
    for (const Team team : {Team::defenders, Team::goblins}) {
        if (stale_sides_[static_cast<std::size_t>(team)]) lanes_.rebuild(team, entities, field());
    }
    stale_sides_.reset();
    return std::span(entities).last(count);
}

std::span<const Slot> Battlefield::sweep_dead() {
    if (removals_.empty()) return {};
    new_slots_.resize(entities.size());
    Slot kept = 0;
    for (Entity& entity : entities) {
        const Slot old = entity.slot;
        new_slots_[old] = entity.alive ? kept : swept;
        if (new_slots_[old] != old) forget_lane_of(entity);
        if (!entity.alive) continue;
        entity.slot = kept;
        if (kept != old) entities[kept] = entity;
        ++kept;
    }
    entities.resize(kept);
    return new_slots_;
}

}  // namespace lanekeep
