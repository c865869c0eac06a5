#include "client/screens/rewards.hpp"

namespace lanekeep {

Progress earnings_of(const Pack& pack, const RoomInfo& room, const Sight& sight) {
    Progress earned;
    const auto level = pack.find_level(room.level);
    if (!level || sight.own().team != Team::defenders) return earned;
    const auto difficulty = static_cast<std::size_t>(room.difficulty);
    const int waves = sight.view.standing.course.waves_survived();
    if (level->goal() == Goal::endure && waves > 0 && !room.chosen_seed) {
        // A seat keeps its name once anyone has sat in it.
        const bool together = partner_of(sight.seat) < sight.view.seats.size() &&
                              !sight.view.seats[partner_of(sight.seat)].name.empty();
        (together ? earned.waves_together : earned.waves_alone)[level->id].at(difficulty) = waves;
    }
    if (level->in_campaign && sight.view.phase() == Phase::won) {
        earned.stars[level->id].at(difficulty) =
            stars_for(hearts_left(sight.setup, sight.view), sight.setup.hearts);
        for (const TypeId card : level->unlocks) earned.cards.insert((*pack.catalog)[card].name);
    }
    return earned;
}

std::vector<TypeId> cards_to_draft(const Setup& setup, const Progress& progress) {
    std::vector<TypeId> cards = setup.unlocked;
    for (const TypeId card : setup.draftable) {
        if (progress.cards.contains((*setup.catalog)[card].name) &&
            std::ranges::count(cards, card) == 0)
            cards.push_back(card);
    }
    return cards;
}

}  // namespace lanekeep
