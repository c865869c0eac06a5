#pragma once

#include <algorithm>
#include <cstdint>
#include <unordered_map>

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

/// A limit for each IPv4 address. One that has rested is forgotten.
class RateLimitsByHost {
public:
    explicit RateLimitsByHost(RateLimit each) : fresh_(each) {}

    [[nodiscard]] bool allows(std::uint32_t host, Instant now) const {
        const auto found = limits_.find(host);
        return found == limits_.end() || found->second.allows(now);
    }

    bool take(std::uint32_t host, Instant now) {
        if (now - pruned_at_ > 1min) {
            std::erase_if(limits_, [&](const auto& entry) { return entry.second.rested(now); });
            pruned_at_ = now;
        }
        return limits_.try_emplace(host, fresh_).first->second.take(now);
    }

private:
    RateLimit fresh_;
    std::unordered_map<std::uint32_t, RateLimit> limits_;
    Instant pruned_at_;
};

}  // namespace lanekeep
