#include "client/player/progress.hpp"

namespace lanekeep {

void Progress::merge(const Progress& other) {
    for (const auto table : {&Progress::stars, &Progress::waves_alone, &Progress::waves_together}) {
        for (const auto& [level, theirs] : other.*table) {
            ByDifficulty& best = (this->*table)[level];
            std::ranges::transform(best, theirs, best.begin(), std::ranges::max);
        }
    }
    cards.insert(other.cards.begin(), other.cards.end());
}

int Progress::stars_in(const std::string& level, Difficulty difficulty) const {
    const auto found = stars.find(level);
    return found != stars.end() ? found->second.at(static_cast<std::size_t>(difficulty)) : 0;
}

bool Progress::can_play(const Pack& pack, const Level& level) const {
    const auto place = std::ranges::find(pack.campaign, &level);
    return place == pack.campaign.end() || place == pack.campaign.begin() || has_won(level.id) ||
           has_won((*std::prev(place))->id);
}

const Level* Progress::next_level(const Pack& pack) const {
    for (const Level* level : pack.campaign) {
        if (!has_won(level->id) || level == pack.campaign.back()) return level;
    }
    return nullptr;
}

}  // namespace lanekeep
