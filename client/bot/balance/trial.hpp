#pragma once

#include "client/bot/strategy/strategy.hpp"
#include "shared/content/pack.hpp"

namespace lanekeep {

/// One way of playing one level.
struct Setting {
    std::shared_ptr<const Pack> pack;
    std::string level;
    const StrategyKind* strategy = nullptr;
    SeatId seats = 1;
    Difficulty difficulty = Difficulty::normal;
    const StrategyKind* partner = nullptr;  ///< Of the second seat, if that plays otherwise.

    [[nodiscard]] std::string players(std::string_view conjunction) const;
};

/// What came of one match.
struct Trial {
    static constexpr Duration sample_period = 5_s;

    struct CardUse {
        int hands = 0;  ///< That held it.
        Gold cost = 0;
        Report::CardTally tally;
    };

    /// The means over the seats, at one moment.
    struct Purse {
        double held = 0;
        double earned = 0;
    };

    /// A defender fell, or a goblin got through.
    struct Break {
        Moment time = 0;
        Cell cell;  ///< Column -1 is the castle.
        std::string unit;
    };

    std::uint64_t seed = 0;
    Phase phase = Phase::playing;  ///< Still playing, after a stalemate.
    Moment time = 0;
    int hearts = 0;
    std::optional<int> waves;  ///< Survived, in an endless level.
    std::map<std::string, CardUse> cards;
    std::vector<Purse> purses;  ///< One for each sample period.
    std::vector<Break> breaks;
};

/// Through the real server and codec, as any offline match is.
[[nodiscard]] Trial run_trial(const Setting& setting, std::uint64_t seed);

}  // namespace lanekeep
