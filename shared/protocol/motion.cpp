#include "shared/protocol/motion.hpp"

#include <bit>
#include <span>

namespace lanekeep {
namespace {

/// Newton's method on integers, rounding down.
Distance leg_length(Point from, Point to) {
    const auto square = static_cast<std::uint64_t>(squared_distance(from, to));
    if (square == 0) return 0;
    std::uint64_t root = std::uint64_t{1} << ((std::bit_width(square) + 1) / 2);
    while (root > square / root) root = (root + square / root) / 2;
    return static_cast<Distance>(root);
}

/// Calls `visit(from, to, length)` for each straight leg until it returns false.
void for_each_leg(const Path& path, const Field& field, auto visit) {
    const auto waypoints = path.road == 0 ? std::span<const Point>() : field.roads[path.road - 1];
    Point from = path.from;
    for (const Point to : waypoints) {
        if (!visit(from, to, leg_length(from, to))) return;
        from = to;
    }
    visit(from, path.to, leg_length(from, path.to));
}

}  // namespace

Distance Path::length(const Field& field) const {
    Distance total = 0;
    for_each_leg(*this, field, [&](Point, Point, Distance leg) {
        total = std::min(total + leg, Motion::farthest);
        return true;
    });
    return total;
}

Point Path::point_off_lane(Distance distance, const Field& field) const {
    std::int64_t left = std::max(distance, 0);
    Point point = to;
    for_each_leg(*this, field, [&](Point start, Point end, Distance leg) {
        if (left >= leg) {
            left -= leg;
            return true;
        }
        point = {start.x + static_cast<Distance>((end.x - start.x) * left / leg),
                 start.y + static_cast<Distance>((end.y - start.y) * left / leg)};
        return false;
    });
    return point;
}

}  // namespace lanekeep
