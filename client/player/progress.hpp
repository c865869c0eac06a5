#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <string>

#include "shared/content/pack.hpp"

namespace lanekeep {

constexpr int most_stars = 3;

/// For a win: three with every heart, two with all but one, and otherwise one.
[[nodiscard]] constexpr int stars_for(int hearts_left, int hearts) {
    return std::clamp(most_stars - (hearts - hearts_left), 1, most_stars);
}

/// What a player has achieved. It goes by names, so it outlives changes to the levels.
struct Progress {
    using ByDifficulty = std::array<int, difficulty_names.size()>;

    std::map<std::string, ByDifficulty> stars;  ///< By level, as are the next two.
    std::map<std::string, ByDifficulty> waves_alone;
    std::map<std::string, ByDifficulty> waves_together;
    std::set<std::string> cards;

    /// Keeps the better of each.
    void merge(const Progress& other);

    [[nodiscard]] int stars_in(const std::string& level, Difficulty difficulty) const;
    [[nodiscard]] bool has_won(const std::string& level) const { return stars.contains(level); }
    /// A campaign level opens once the one before it is won. So does any that a friend has shown.
    [[nodiscard]] bool can_play(const Pack& pack, const Level& level) const;
    /// The first of the campaign that is not yet won, or else its last. Null with no campaign.
    [[nodiscard]] const Level* next_level(const Pack& pack) const;

    bool operator==(const Progress&) const = default;
};

}  // namespace lanekeep
