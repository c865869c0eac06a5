#pragma once

#include <algorithm>
#include <cstdint>

namespace lanekeep {

struct Colour {
    std::uint32_t rgb = 0xffffff;
    float alpha = 1;

    [[nodiscard]] constexpr Colour faded(float opacity) const { return {rgb, alpha * opacity}; }

    /// `share` of the way to `other`.
    [[nodiscard]] constexpr Colour mixed(Colour other, float share) const {
        Colour result{0, alpha};
        for (const int shift : {0, 8, 16}) {
            const float from = (rgb >> shift) & 0xff;
            const float to = (other.rgb >> shift) & 0xff;
            result.rgb |= static_cast<std::uint32_t>(from + (to - from) * share) << shift;
        }
        return result;
    }
};

namespace colours {

constexpr Colour white{0xffffff};
constexpr Colour ink{0x2a1726};
constexpr Colour cream{0xfff4d6};
constexpr Colour gold{0xffc933};
constexpr Colour bright_gold{0xffe24a};
constexpr Colour wood{0xa96a38};
constexpr Colour brown{0x8a5230};
constexpr Colour paper{0xf9e8bf};
constexpr Colour well{0x2a1d3d};
constexpr Colour shade{0x1c1236};
constexpr Colour red{0xe2453c};
constexpr Colour alarm{0xff9d94};
constexpr Colour green{0x5cbf45};
constexpr Colour lime{0xb4d93c};
constexpr Colour grey{0xa49ab0};
constexpr Colour blue{0x2f9bff};
constexpr Colour orange{0xff8a1f};

}  // namespace colours

}  // namespace lanekeep
