#pragma once

#include <algorithm>
#include <cstdint>

#include "shared/content/units.hpp"

namespace lanekeep {

/// Health and armour at any moment. Continuous damage is a rate, so chewing sends nothing.
struct Vitals {
    static constexpr Hitpoints fastest_drain = 2'000'000_hp;

    Hitpoints health = 0;  ///< At `since`, as is armour.
    Hitpoints armour = 0;
    Hitpoints drain = 0;  ///< A second.
    Tick since = 0;       ///< 0 without a drain, so that a steady state has one form.

    /// What is left at `moment`, with no drain.
    [[nodiscard]] Vitals at(Moment moment) const {
        // The fastest drain empties anything in a second; the bound keeps the product in range.
        const Moment elapsed = std::clamp<Moment>(moment - moment_of(since), 0, 1LL << 31);
        return less(drain * elapsed / thousand);
    }

    [[nodiscard]] std::int64_t total() const { return std::int64_t{health} + armour; }

    void hit(Hitpoints damage, Tick now) {
        *this = at(moment_of(now)).less(damage).with(drain, now);
    }
    /// Past the armour.
    void pierce(Hitpoints damage, Tick now) {
        set_drain(drain, now);
        health -= std::min(health, damage);
    }
    void set_drain(Hitpoints rate, Tick now) { *this = at(moment_of(now)).with(rate, now); }

    void serialize(auto& archive) { archive(health, armour, drain, since); }
    bool operator==(const Vitals&) const = default;

private:
    /// Armour takes damage first and passes on the rest.
    [[nodiscard]] Vitals less(std::int64_t damage) const {
        const std::int64_t absorbed = std::min<std::int64_t>(armour, damage);
        const std::int64_t taken = std::min<std::int64_t>(health, damage - absorbed);
        return {.health = static_cast<Hitpoints>(health - taken),
                .armour = static_cast<Hitpoints>(armour - absorbed)};
    }

    [[nodiscard]] Vitals with(Hitpoints rate, Tick now) const {
        return {.health = health, .armour = armour, .drain = rate, .since = rate != 0 ? now : 0};
    }
};

}  // namespace lanekeep
