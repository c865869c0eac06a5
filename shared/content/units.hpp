#pragma once

#include <cstdint>

namespace lanekeep {

// The rules use integers only, so that a match is the same on every compiler. Whatever the data
// may write as a fraction is held in thousandths.
constexpr std::int32_t thousand = 1000;

using Distance = std::int32_t;   ///< Thousandths of a world unit.
using Speed = std::int32_t;      ///< Distance a second.
using Hitpoints = std::int32_t;  ///< Thousandths of a point of health or damage.
using Factor = std::int32_t;     ///< A multiplier, in thousandths.
using Duration = std::int32_t;   ///< Milliseconds.
using Moment = std::int64_t;     ///< Milliseconds of game time since the match began.
using Tick = std::int32_t;
using Gold = std::int32_t;

consteval Distance operator""_units(unsigned long long count) {
    return static_cast<Distance>(count) * thousand;
}
consteval Hitpoints operator""_hp(unsigned long long count) {
    return static_cast<Hitpoints>(count) * thousand;
}
consteval Duration operator""_ms(unsigned long long count) { return static_cast<Duration>(count); }
consteval Duration operator""_s(unsigned long long count) {
    return static_cast<Duration>(count) * thousand;
}

constexpr Duration tick_length = 50_ms;

[[nodiscard]] constexpr Moment moment_of(Tick tick) { return Moment{tick} * tick_length; }

/// The first tick at or after `moment`.
[[nodiscard]] constexpr Tick tick_of(Moment moment) {
    return static_cast<Tick>((moment + tick_length - 1) / tick_length);
}

/// Thousandths as the plain number that people read.
[[nodiscard]] constexpr double plain(std::int64_t thousandths) {
    return static_cast<double>(thousandths) / thousand;
}

}  // namespace lanekeep
