#pragma once

#include <cmath>

namespace lanekeep {

/// On the virtual screen, which is 1280 by 720 whatever the window's size.
struct Vec {
    float x = 0;
    float y = 0;

    constexpr Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
    constexpr Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
    constexpr Vec operator*(float factor) const { return {x * factor, y * factor}; }
    [[nodiscard]] float length() const { return std::hypot(x, y); }
    bool operator==(const Vec&) const = default;
};

struct Box {
    float x = 0;
    float y = 0;
    float w = 0;
    float h = 0;

    [[nodiscard]] static constexpr Box around(Vec centre, float width, float height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }

    [[nodiscard]] constexpr float right() const { return x + w; }
    [[nodiscard]] constexpr float bottom() const { return y + h; }
    [[nodiscard]] constexpr Vec corner() const { return {x, y}; }
    [[nodiscard]] constexpr Vec centre() const { return {x + w / 2, y + h / 2}; }
    [[nodiscard]] constexpr Box moved(Vec by) const { return {x + by.x, y + by.y, w, h}; }
    [[nodiscard]] constexpr Box inset(float by) const {
        return {x + by, y + by, w - 2 * by, h - 2 * by};
    }

    [[nodiscard]] constexpr bool contains(Vec point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
};

constexpr Box screen_box{0, 0, 1280, 720};

}  // namespace lanekeep
