#pragma once

#include <algorithm>

#include "shared/support/clock.hpp"

namespace lanekeep {

/// Allows a burst, then one action per `period`.
class RateLimit {
public:
    RateLimit(int burst, Elapsed period) : period_(period), credit_((burst - 1) * period) {}

    [[nodiscard]] bool allows(Instant now) const { return rested_at_ <= now + credit_; }
    [[nodiscard]] bool rested(Instant now) const { return rested_at_ <= now; }

    /// Counts the action if it is allowed.
    bool take(Instant now) {
        if (!allows(now)) return false;
        rested_at_ = std::max(rested_at_, now) + period_;
        return true;
    }

private:
    Elapsed period_;
    Elapsed credit_;
    Instant rested_at_;
};

}  // namespace lanekeep
