#pragma once

#include "shared/support/clock.hpp"
#include "shared/support/random.hpp"

namespace lanekeep {

/// How badly a network treats each datagram, one way.
struct Weather {
    int loss_percent = 0;
    int duplicate_percent = 0;  ///< No option sets it; the soak tests do.
    Elapsed delay{};
    Elapsed jitter{};  ///< Up to this much more delay, which also reorders.

    [[nodiscard]] bool calm() const { return *this == Weather{}; }
    [[nodiscard]] Elapsed travel_time(Random& random) const {
        return delay + jitter * random.below(1001) / 1000;
    }
    /// Calls `arrives` with the travel time of each copy of one datagram that gets through.
    void carry(Random& random, auto arrives) const {
        for (int copies = random.percent(duplicate_percent) ? 2 : 1; copies > 0; --copies) {
            if (!random.percent(loss_percent)) arrives(travel_time(random));
        }
    }

    bool operator==(const Weather&) const = default;
};

}  // namespace lanekeep
