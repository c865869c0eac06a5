#include "client/bot/strategy/chores.hpp"

#include "shared/content/cells.hpp"

namespace lanekeep {
namespace {

bool level_has(const Survey& survey, auto wanted) {
    return std::ranges::any_of(survey.setup.goblins,
                               [&](TypeId goblin) { return wanted(survey.traits[goblin]); });
}

bool is_near(float radius, Cell one, Cell other) {
    return within(static_cast<Distance>(radius * thousand), centre_of(one), centre_of(other));
}

/// The free cell from which `radius` takes in most `worth` that is not yet within another's.
std::optional<Cell> best_cover(const Survey& survey, std::size_t card, float Traits::* radius,
                               float least, auto worth) {
    const auto cells = cells_by_column(survey.setup.field);
    std::vector<Cell> uncovered(cells.begin(), cells.end());
    for (const Cell cell : cells) {
        const Seen* unit = survey.occupant(cell, Layer::unit);
        if (unit == nullptr || survey.traits[unit->type].*radius == 0) continue;
        std::erase_if(uncovered, [&](Cell other) {
            return is_near(survey.traits[unit->type].*radius, cell, other);
        });
    }
    std::optional<Cell> best;
    for (const Cell cell : cells) {
        if (!survey.is_free(cell, card) || cell.col > survey.setup.field.columns * 2 / 3) continue;
        float covered = 0;
        for (const Cell other : uncovered)
            covered += is_near(survey.traits_of_card(card).*radius, cell, other) ? worth(other) : 0;
        if (covered <= least) continue;
        best = cell;
        least = covered;
    }
    return best;
}

std::optional<Cell> spot_for(const Survey& survey, std::size_t card) {
    const Traits& traits = survey.traits_of_card(card);
    const Field& field = survey.setup.field;
    if (traits.clears) {
        for (const Seen* obstacle : survey.obstacles) {
            const Cell cell = cell_at(obstacle->motion.path.from);
            const bool in_the_way =
                survey.traits[obstacle->type].breeds || cell.col < field.columns / 2;
            if (in_the_way && survey.occupant(cell, Layer::unit) == nullptr) return cell;
        }
    }
    const bool dark = survey.setup.scenery.fog > 0 || level_has(survey, [](const Traits& goblin) {
                          return goblin.plane == Plane::unseen;
                      });
    if (traits.light > 0 && traits.kindling == 1 && dark)
        return best_cover(survey, card, &Traits::light, 12,
                          [&](Cell cell) { return cell.col >= field.columns / 3 ? 1.0f : 0; });
    if (traits.shelter > 0 &&
        level_has(survey, [](const Traits& goblin) { return goblin.raids; })) {
        return best_cover(survey, card, &Traits::shelter, 4 * traits.cost, [&](Cell cell) {
            const Seen* unit = survey.occupant(cell, Layer::unit);
            return unit != nullptr ? survey.traits[unit->type].cost : 0;
        });
    }
    const auto collects = [&](const Seen& unit) { return survey.traits[unit.type].collects; };
    if (!traits.collects || survey.producers < 5 ||
        std::ranges::any_of(survey.view.entities, collects))
        return std::nullopt;
    const auto cells = cells_by_column(field);
    const auto rearmost =
        std::ranges::find_if(cells, [&](Cell cell) { return survey.is_free(cell, card); });
    return rearmost != cells.end() ? std::optional(*rearmost) : std::nullopt;
}

}  // namespace

std::optional<Place> chore_for(const Survey& survey, std::size_t card) {
    const std::optional<Cell> cell = spot_for(survey, card);
    return cell ? std::optional(Place{static_cast<std::uint8_t>(card), *cell}) : std::nullopt;
}

}  // namespace lanekeep
