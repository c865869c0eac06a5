#include "client/controls/coach.hpp"

#include "client/controls/layout.hpp"
#include "shared/protocol/rules.hpp"

namespace lanekeep {
namespace {

constexpr int earners_wanted = 3;
constexpr int earners_pay_until = 30;  // Percent of the level.

template <class Spec>
std::optional<Tool> card_with(const Sight& sight) {
    for (std::size_t card = 0; card < sight.own().cards.size(); ++card) {
        if ((*sight.setup.catalog)[sight.own().cards[card].type].ability<Spec>() != nullptr)
            return card;
    }
    return std::nullopt;
}

std::optional<int> undefended_row(const Sight& sight) {
    for (const Seen& goblin : sight.view.entities) {
        const int row = cell_at(sight.position(goblin)).row;
        const auto defends = [&](const Seen& unit) {
            return unit.team == Team::defenders &&
                   sight.setup.type_of(unit).ability<ShooterSpec>() != nullptr &&
                   cell_at(sight.position(unit)).row == row;
        };
        if (goblin.team == Team::goblins && std::ranges::none_of(sight.view.entities, defends))
            return row;
    }
    return std::nullopt;
}

/// The card first, and then the first of `cells` where it can go.
std::optional<Advice> lead(const Sight& sight, std::optional<Tool> held, std::optional<Tool> card,
                           Advice::Task task, std::span<const Cell> cells) {
    for (const Cell cell : cells) {
        if (!card || check(sight.setup, sight.view, sight.seat, Place{*card, cell})) continue;
        const TypeId type = sight.own().cards[*card].type;
        if (held != card) return Advice{Advice::Task::take_card, card_box(*card).centre(), type};
        return Advice{task, FieldLayout(sight.setup.field).cell_box(cell).centre(), type};
    }
    return std::nullopt;
}

}  // namespace

std::optional<Advice> advise(const Sight& sight, std::optional<Tool> held, bool has_collected) {
    const std::vector<Seen>& entities = sight.view.entities;
    const std::optional<int> row = undefended_row(sight);
    if (row) {
        if (auto advice =
                lead(sight, held, card_with<ShooterSpec>(sight), Advice::Task::place_shooter,
                     std::array{Cell{*row, 1}, Cell{*row, 2}}))
            return advice;
    }
    const auto coin = std::ranges::find_if(entities, [&](const Seen& one) {
        return one.type == sight.setup.catalog->coin() && one.in_sight();
    });
    if (coin != entities.end() && !held && (!has_collected || coin->is(Status::fading)))
        return Advice{Advice::Task::collect,
                      FieldLayout(sight.setup.field).to_screen(sight.position(*coin))};

    const auto earners = std::ranges::count_if(entities, [&](const Seen& one) {
        return one.owner == sight.seat &&
               sight.setup.type_of(one).ability<GoldProducerSpec>() != nullptr;
    });
    if (row || earners >= earners_wanted || sight.view.standing.progress > earners_pay_until)
        return std::nullopt;
    // Partners start from opposite ends, so that they are not sent to one cell.
    std::array<Cell, max_rows> back;
    for (int index = 0; index < max_rows; ++index)
        back.at(index).row = sight.seat == 0 ? index : max_rows - 1 - index;
    return lead(sight, held, card_with<GoldProducerSpec>(sight), Advice::Task::place_earner, back);
}

}  // namespace lanekeep
