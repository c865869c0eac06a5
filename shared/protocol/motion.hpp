#pragma once

#include <algorithm>
#include <cstdint>

#include "shared/content/field.hpp"

namespace lanekeep {

/// From `from` to `to`, through a road's waypoints if it names one. A lane is a straight path.
struct Path {
    Point from;
    Point to;
    std::int32_t road = 0;  ///< 0 for none, else its position in the field's roads plus one.

    /// As a goblin takes it.
    [[nodiscard]] static Path along(Way way, const Field& field);

    [[nodiscard]] Distance length(const Field& field) const;
    /// A lane's path goes on for a cell beyond the castle.
    [[nodiscard]] Distance length_to_castle(const Field& field) const {
        return length(field) + std::min(to.x, 0);
    }

    /// Stops at either end.
    [[nodiscard]] Point point_at(Distance distance, const Field& field) const {
        if (road != 0 || (from.x != to.x && from.y != to.y)) return point_off_grid(distance, field);
        const Distance along = std::max(distance, 0);
        return {from.x + std::clamp(to.x - from.x, -along, along),
                from.y + std::clamp(to.y - from.y, -along, along)};
    }

    void serialize(auto& archive) { archive(from, to, road); }
    bool operator==(const Path&) const = default;

private:
    [[nodiscard]] Point point_off_grid(Distance distance, const Field& field) const;
};

/// Where something is at any moment, so that nothing need be sent until its behaviour changes.
/// Server and client evaluate it with this same integer code.
struct Motion {
    /// Far beyond any field, and small enough that no sum or product overflows.
    static constexpr Distance farthest = 1 << 24;

    Path path;
    Distance distance = 0;  ///< Along the path, at `since`.
    Speed rate = 0;
    Speed acceleration = 0;  ///< A second.
    Tick since = 0;          ///< 0 while at rest, so that rest has one form.

    [[nodiscard]] static Motion resting_at(Point point) { return {.path = {point, point}}; }

    [[nodiscard]] bool moving() const { return rate != 0 || acceleration != 0; }

    [[nodiscard]] Distance distance_at(Moment moment) const {
        const Moment elapsed = std::max<Moment>(moment - moment_of(since), 0);
        std::int64_t travelled = distance + rate * elapsed / thousand;
        if (acceleration != 0) {
            const Moment bounded = std::min<Moment>(elapsed, 600_s);
            travelled += acceleration * bounded * bounded / (Moment{2} * thousand * thousand);
        }
        return static_cast<Distance>(std::clamp<std::int64_t>(travelled, 0, farthest));
    }

    [[nodiscard]] Point position_at(Moment moment, const Field& field) const {
        return path.point_at(distance_at(moment), field);
    }

    [[nodiscard]] Speed rate_at(Moment moment) const {
        const Moment elapsed = std::clamp<Moment>(moment - moment_of(since), 0, 600_s);
        return static_cast<Speed>(std::clamp<std::int64_t>(rate + acceleration * elapsed / thousand,
                                                           -farthest, farthest));
    }

    /// The way that it is going, or would if it moved, as an offset of any length. None at rest.
    [[nodiscard]] Point heading_at(Moment moment, const Field& field) const;

    /// Where a shot that leaves `from` now, at `speed`, would meet it.
    [[nodiscard]] Point intercept(Point from, Speed speed, Moment now, const Field& field) const;

    /// Goes on along the same path from `from_distance`, at a steady `new_rate`.
    void continue_from(Distance from_distance, Speed new_rate, Tick now) {
        *this = {.path = path, .distance = from_distance, .rate = new_rate};
        if (moving()) since = now;
    }

    void serialize(auto& archive) { archive(path, distance, rate, acceleration, since); }
    bool operator==(const Motion&) const = default;
};

}  // namespace lanekeep
