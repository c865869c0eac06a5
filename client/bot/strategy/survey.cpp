#include "client/bot/strategy/survey.hpp"

#include <cmath>

#include "shared/content/cells.hpp"
#include "shared/protocol/rules.hpp"

namespace lanekeep {

Survey::Survey(const Setup& rules, const View& now, SeatId own_seat,
               const std::vector<Traits>& by_type)
    : setup(rules),
      view(now),
      seat(own_seat),
      traits(by_type),
      lanes(rules.field.rows + rules.field.roads.size()) {
    for (Way way = 0; way < std::ssize(lanes); ++way) lay_out(way);
    for (const Seen& entity : view.entities) {
        const Kind kind = setup.type_of(entity).kind;
        if ((kind != Kind::goblin && kind != Kind::defender) || !entity.in_sight()) continue;
        const Point at = entity.motion.position_at(view.now(), setup.field);
        const Cell cell = cell_at(at);
        if (!setup.field.contains({.row = cell.row})) continue;
        const Fighter fighter{
            .traits = &traits[entity.type],
            .x = static_cast<float>(plain(at.x)),
            .toughness = static_cast<float>(plain(entity.vitals.at(view.now()).total())) +
                         traits[entity.type].later_toughness};
        if (entity.team == Team::goblins) {
            add_goblin(entity, fighter, cell);
        } else if (setup.field.contains(cell)) {
            add_defender(entity, fighter, cell);
        }
    }
    for (Lane& lane : lanes) {
        LaneState& state = lane.state;
        std::ranges::stable_sort(state.goblins, {}, &Fighter::x);
        state.goblins.resize(std::min(state.goblins.size(), LaneState::most_fighters));
        state.defenders.resize(std::min(state.defenders.size(), LaneState::most_fighters));
        lane.outlook = forecast(state);
    }
}

void Survey::lay_out(Way way) {
    const Field& field = setup.field;
    const Path path = is_road(way) ? Path::along(way, field)
                                   : Path{{field.targets_start_at(), centre_of({.row = way}).y},
                                          {0, centre_of({.row = way}).y}};
    const std::int64_t length = std::max(path.length(field), 1);
    lanes[way].state.reach = static_cast<float>(plain(length));
    for (int part = 0; part < stretch_parts; ++part) {
        lanes[way].points.at(part) = path.point_at(
            static_cast<Distance>(length - length * (2 * part + 1) / stretch_parts / 2), field);
    }
}

void Survey::add_goblin(const Seen& entity, Fighter fighter, Cell cell) {
    const Path& path = entity.motion.path;
    if (fighter.traits->obstructs && setup.field.contains(cell)) {
        obstacles.push_back(&entity);
        haunted_.set(spot(cell, Layer::ground));
        return;
    }
    if (fighter.traits->lurks) {
        const auto margin = static_cast<Distance>(
            fighter.traits->impact > 0 ? fighter.traits->range * thousand : 0);
        const Cell first =
            cell_at({std::min(path.from.x, path.to.x), std::min(path.from.y, path.to.y)});
        const Cell last =
            cell_at({std::max(path.from.x, path.to.x), std::max(path.from.y, path.to.y)});
        for (const Cell other : cells_by_row(setup.field)) {
            const bool on_beat = other.row >= first.row && other.row <= last.row &&
                                 other.col >= first.col && other.col <= last.col;
            if (on_beat || within(margin, centre_of(other), path.from))
                haunted_.set(spot(other, Layer::ground));
        }
        return;
    }
    if (!fighter.traits->solid || entity.is(Status::turned)) return;
    const Plane plane = fighter.traits->plane;
    const bool may_dive =
        plane == Plane::swimming &&
        setup.field.tile(view.area(), {cell.row, setup.field.columns / 2}).terrain ==
            Terrain::water;
    fighter.plane = may_dive || plane == Plane::unseen ? plane : entity.plane();
    fighter.armoured = entity.vitals.at(view.now()).armour > 0;
    // Whether it has leapt yet cannot be seen.
    fighter.leaps = cell.col >= setup.field.columns / 2 ? fighter.traits->leaps : 0;
    const Way way = path.road != 0 ? setup.field.rows + path.road - 1 : cell.row;
    if (is_road(way))
        fighter.x = lanes[way].state.reach -
                    static_cast<float>(plain(entity.motion.distance_at(view.now())));
    lanes[way].state.goblins.push_back(fighter);
}

void Survey::add_defender(const Seen& entity, const Fighter& fighter, Cell cell) {
    const Traits& kind = *fighter.traits;
    if (setup.type_of(entity).kind == Kind::defender)
        occupants_.at(spot(cell, setup.type_of(entity).layer)) = &entity;
    income += kind.income;
    producers += kind.income > 0 ? 1 : 0;
    if (kind.is_ward) {
        LaneState& lane = lanes[cell.row].state;
        lane.goal = std::max(lane.goal, fighter.x + static_cast<float>(plain(box_size)));
        return;
    }
    const bool partners = entity.owner == partner_of(seat);
    for (Way way = 0; way < std::ssize(lanes); ++way) {
        Lane& lane = lanes[way];
        // How much of a fuse is left cannot be seen.
        const auto [defender, blast] = addition(kind, cell, way, -kind.fuse / 2);
        if (blast) lane.state.blasts.push_back(*blast);
        if (kind.light > 0)
            lane.state.lit |= coverage(
                {.firepower = 1, .range = kind.light, .reach = Traits::Reach::circle}, cell, way);
        if (!defender) continue;
        Fighter& added = lane.state.defenders.emplace_back(fighter);
        added.covers = defender->covers;
        added.in_the_way = defender->in_the_way;
        added.arrives_in = entity.is(Status::arming) ? -kind.arming / 2 : -kind.arming;
        if (entity.owner != no_seat && kind.income == 0)
            lane.own_stake += partners ? -kind.cost : kind.cost;
        if (!partners) continue;
        lane.partner_sets_up |= kind.sets_up;
        lane.partner_pays_off |= kind.pays_off;
        lane.partner_teamwork = std::max(lane.partner_teamwork, kind.teamwork);
    }
}

Stretch Survey::coverage(const Traits& defender, Cell cell, Way way) const {
    const Point from = centre_of(cell);
    if (!defender.explodes() && !defender.shoots()) return 0;
    const auto range = static_cast<Distance>(
        (defender.explodes() ? defender.blast_radius : defender.range) * thousand);
    Traits::Reach reach = defender.explodes() ? Traits::Reach::circle : defender.reach;
    if (defender.blasts_lane) reach = Traits::Reach::row;
    if (!is_road(way) &&
        (reach == Traits::Reach::row
             ? std::abs(way - cell.row) > defender.spread
             : reach == Traits::Reach::circle && std::abs(way - cell.row) * cell_size > range))
        return 0;
    Stretch covered = 0;
    for (int part = 0; part < stretch_parts; ++part) {
        const Point point = lanes[way].points.at(part);
        bool hit = within(range, from, point);
        if (reach == Traits::Reach::row)
            hit = std::abs(cell_at(point).row - cell.row) <= defender.spread &&
                  (defender.blasts_lane || (hit && (point.x >= from.x || defender.backwards)));
        if (reach == Traits::Reach::column) hit = std::abs(point.x - from.x) < range;
        covered |= Stretch{hit ? 1U : 0U} << part;
    }
    return covered;
}

Addition Survey::addition(const Traits& defender, Cell cell, Way way, float arrives_in) const {
    const bool stands_in_it =
        way == cell.row && !defender.explodes() && defender.reach == Traits::Reach::row;
    const Stretch covers = stands_in_it ? 0 : coverage(defender, cell, way);
    if (!stands_in_it && covers == 0) return {};
    if (defender.explodes())
        return {.blast = Blast{arrives_in + defender.fuse, covers, defender.blast_damage}};

    const Lane& lane = lanes[way];
    float teamwork = (defender.sets_up & lane.partner_pays_off) != 0 ? defender.teamwork : 0;
    if ((defender.pays_off & lane.partner_sets_up) != 0)
        teamwork = std::max(teamwork, lane.partner_teamwork);
    return {.defender =
                Fighter{&defender, static_cast<float>(plain(centre_of(cell).x)), defender.toughness,
                        arrives_in, covers, teamwork / 2, way == cell.row}};
}

bool Survey::has_partner() const { return view.partner_is_here(seat); }

bool Survey::is_free(Cell cell, std::size_t card) const {
    const Traits& kind = traits_of_card(card);
    const Terrain terrain = setup.field.tile(view.area(), cell).terrain;
    if (terrain != Terrain::grass && terrain != Terrain::water) return false;
    const Seen* there = occupant(cell, (*setup.catalog)[own().cards[card].type].layer);
    if (kind.base) return there != nullptr && there->type == kind.base;
    const bool floats =
        kind.speed == 0 && !kind.lurks && (!needs_platform(cell) || platform_card());
    return there == nullptr && !kind.clears && (terrain == Terrain::grass || floats) &&
           !haunted_.test(spot(cell, Layer::ground));
}

bool Survey::needs_platform(Cell cell) const {
    return setup.field.tile(view.area(), cell).terrain == Terrain::water &&
           occupant(cell, Layer::platform) == nullptr;
}

std::optional<std::uint8_t> Survey::platform_card() const {
    for (std::size_t card = 0; card < own().cards.size(); ++card) {
        if (traits_of_card(card).floats) return card;
    }
    return std::nullopt;
}

bool Survey::is_partners(Way way) const {
    const float stake = lanes[way].own_stake;
    return has_partner() && (stake != 0 ? stake < 0 : way % 2 != seat % 2);
}

std::size_t Survey::spot(Cell cell, Layer layer) {
    return (static_cast<std::size_t>(layer) * max_rows + cell.row) * max_columns + cell.col;
}

}  // namespace lanekeep
