#include "client/controls/steering.hpp"

namespace lanekeep {

std::optional<Vec> steer(std::span<const Box> targets, Vec from, Vec way) {
    std::optional<Vec> best;
    float least = 0;
    for (const Box& target : targets) {
        const Vec offset = target.centre() - from;
        const float along = offset.x * way.x + offset.y * way.y;
        const float across = std::abs(offset.x * way.y - offset.y * way.x);
        const float half_width = (way.x != 0 ? target.h : target.w) / 2;
        const float cost = along + 0.1f * across + 3 * std::max(across - half_width, 0.0f);
        if (along < 4 || (best && cost >= least)) continue;
        best = target.centre();
        least = cost;
    }
    return best;
}

}  // namespace lanekeep
