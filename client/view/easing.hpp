#pragma once

#include <algorithm>
#include <cmath>

#include "client/graphics/transform.hpp"

namespace lanekeep {

/// How far `value` has come from `from` to `to`, from 0 to 1.
[[nodiscard]] constexpr float progress(float value, float from, float to) {
    return std::clamp((value - from) / (to - from), 0.0f, 1.0f);
}

[[nodiscard]] constexpr float ease_in(float share) { return share * share; }
[[nodiscard]] constexpr float ease_out(float share) { return 1 - ease_in(1 - share); }

/// Up to 1 and back, over `length`; 0 before and after.
[[nodiscard]] inline float bump(float age, float length) {
    return age > 0 && age < length ? std::sin(age / length * tau / 2) : 0;
}

/// A sine of the given period. Time stays a double, so that it is smooth in the tenth hour too.
[[nodiscard]] inline float wave(double time, double period) {
    return std::sin(static_cast<float>(std::fmod(time, period) / period) * tau);
}

}  // namespace lanekeep
