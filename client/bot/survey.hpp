#pragma once

#include <vector>

#include "shared/protocol/view.hpp"

namespace lanekeep {

/// Damage a second, with a slowing shot counted for what it lets the others do.
[[nodiscard]] double firepower_of(const UnitType& type);
/// Gold a second.
[[nodiscard]] double income_of(const UnitType& type);

/// A bot's reading of one lane, in plain units.
struct LaneSurvey {
    struct Threat {
        Point at;
        double toughness = 0;
        double speed = 0;
    };

    int row = 0;
    double firepower = 0;
    double front_x = 0;           ///< Of the foremost defender that goblins have yet to pass.
    double front_toughness = 0;   ///< Seconds for which it would hold one goblin.
    std::vector<Threat> threats;  ///< Nearest first.

    /// The firepower that the lane lacks to stop its goblins at the front; negative if it has more.
    [[nodiscard]] double shortfall() const;
};

struct Survey {
    std::vector<LaneSurvey> lanes;
    int producers = 0;
    bool blast_pending = false;

    Survey(const Setup& setup, const View& view);
};

}  // namespace lanekeep
