#include "client/bot/strategy/survey.hpp"

#include <cmath>

#include "shared/protocol/rules.hpp"

namespace lanekeep {

Survey::Survey(const Setup& rules, const View& now, SeatId own_seat,
               const std::vector<Traits>& by_type)
    : setup(rules), view(now), seat(own_seat), traits(by_type), lanes(rules.field.rows) {
    for (const Seen& entity : view.entities) {
        const Kind kind = setup.type_of(entity).kind;
        if (kind != Kind::goblin && kind != Kind::defender) continue;
        const Point at = entity.motion.position_at(view.now(), setup.field);
        const Cell cell = cell_at(at);
        if (!setup.field.contains({.row = cell.row})) continue;
        const Fighter fighter{
            .traits = &traits[entity.type],
            .x = static_cast<float>(plain(at.x)),
            .toughness = static_cast<float>(plain(entity.vitals.at(view.now()).total()))};
        if (kind == Kind::goblin) {
            lanes[cell.row].state.goblins.push_back(fighter);
        } else if (setup.field.contains(cell)) {
            add_defender(entity, fighter, cell);
        }
    }
    for (Lane& lane : lanes) {
        LaneState& state = lane.state;
        state.reach = static_cast<float>(plain(setup.field.targets_start_at()));
        std::ranges::stable_sort(state.goblins, {}, &Fighter::x);
        state.goblins.resize(std::min(state.goblins.size(), LaneState::most_fighters));
        state.defenders.resize(std::min(state.defenders.size(), LaneState::most_fighters));
        lane.outlook = forecast(state);
    }
}

void Survey::add_defender(const Seen& entity, const Fighter& fighter, Cell cell) {
    const Traits& kind = *fighter.traits;
    taken_.set(spot(cell, setup.type_of(entity).layer));
    income += kind.income;
    producers += kind.income > 0 ? 1 : 0;
    if (kind.explodes()) {
        for (int row = 0; row < std::ssize(lanes); ++row) {
            // How much of its fuse is left cannot be seen.
            if (const auto blast = addition(kind, cell, row, -kind.fuse / 2).blast)
                lanes[row].state.blasts.push_back(*blast);
        }
        return;
    }
    Lane& lane = lanes[cell.row];
    lane.state.defenders.push_back(fighter);
    if (entity.owner != no_seat && kind.income == 0)
        lane.own_stake += entity.owner == seat ? kind.cost : -kind.cost;
}

Addition Survey::addition(const Traits& defender, Cell cell, int row, float arrives_in) {
    const auto x = static_cast<float>(plain(centre_of(cell).x));
    if (!defender.explodes()) {
        if (row != cell.row) return {};
        return {.defender = Fighter{&defender, x, defender.toughness, arrives_in}};
    }
    const auto across = static_cast<float>(plain(cell_size) * std::abs(row - cell.row));
    if (across > defender.blast_radius) return {};
    const float half = std::sqrt(defender.blast_radius * defender.blast_radius - across * across);
    return {.blast = Blast{arrives_in + defender.fuse, x - half, x + half, defender.blast_damage}};
}

bool Survey::has_partner() const { return presence_of_partner(view.seats, seat) == Presence::here; }

bool Survey::is_free(Cell cell, std::size_t card) const {
    return setup.field.contains(cell) &&
           !taken_.test(spot(cell, (*setup.catalog)[own().cards[card].type].layer));
}

bool Survey::is_partners(int row) const {
    const float stake = lanes[row].own_stake;
    return has_partner() && (stake != 0 ? stake < 0 : row % 2 != seat % 2);
}

std::size_t Survey::spot(Cell cell, Layer layer) {
    return (static_cast<std::size_t>(layer) * max_rows + cell.row) * max_columns + cell.col;
}

}  // namespace lanekeep
