#include "shared/protocol/motion.hpp"

#include <span>

namespace lanekeep {
namespace {

/// Calls `visit(from, to, length)` for each straight leg until it returns false.
void for_each_leg(const Path& path, const Field& field, auto visit) {
    const auto waypoints = path.road == 0 ? std::span<const Point>() : field.roads[path.road - 1];
    Point from = path.from;
    for (const Point to : waypoints) {
        if (!visit(from, to, distance_between(from, to))) return;
        from = to;
    }
    visit(from, path.to, distance_between(from, path.to));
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

Point Path::point_off_grid(Distance distance, const Field& field) const {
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

Path Path::along(Way way, const Field& field) {
    if (way < field.rows) {
        const Distance y = centre_of({.row = way}).y;
        return {{field.goblins_enter_at(), y}, {-cell_size, y}};
    }
    const std::vector<Point>& waypoints = field.roads[way - field.rows];
    return {waypoints.front(), waypoints.back(), way - field.rows + 1};
}

Point Motion::intercept(Point from, Speed speed, Moment now, const Field& field) const {
    Point meeting = position_at(now, field);
    for (int guess = 0; guess < 2 && moving(); ++guess)
        meeting = position_at(
            now + std::int64_t{distance_between(from, meeting)} * thousand / speed, field);
    return meeting;
}

Point Motion::heading_at(Moment moment, const Field& field) const {
    const Distance here = std::min(distance_at(moment), path.length(field));
    const Point behind = path.point_at(here - 1_units, field);
    const Point ahead = path.point_at(here + 1_units, field);
    const int sign = rate < 0 ? -1 : 1;
    return {sign * (ahead.x - behind.x), sign * (ahead.y - behind.y)};
}

}  // namespace lanekeep
