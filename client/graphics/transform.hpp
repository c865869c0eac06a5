#pragma once

#include <numbers>

#include "client/controls/geometry.hpp"

namespace lanekeep {

constexpr float tau = 2 * std::numbers::pi_v<float>;

/// An affine map. Each step acts in the frame that the steps before it have set up.
struct Transform {
    Vec right{1, 0};
    Vec down{0, 1};
    Vec origin;

    [[nodiscard]] static Transform at(Vec point) { return {.origin = point}; }

    [[nodiscard]] Vec operator()(Vec point) const {
        return origin + right * point.x + down * point.y;
    }
    [[nodiscard]] Transform moved(Vec by) const { return {right, down, (*this)(by)}; }
    [[nodiscard]] Transform scaled(float x, float y) const { return {right * x, down * y, origin}; }
    [[nodiscard]] Transform scaled(float factor) const { return scaled(factor, factor); }

    /// Clockwise.
    [[nodiscard]] Transform turned(float degrees, Vec pivot = {}) const {
        if (degrees == 0) return *this;
        const float cosine = std::cos(degrees * tau / 360);
        const float sine = std::sin(degrees * tau / 360);
        return Transform{right * cosine + down * sine, down * cosine - right * sine, (*this)(pivot)}
            .moved(pivot * -1);
    }
};

}  // namespace lanekeep
