#pragma once

#include <array>
#include <optional>
#include <vector>

#include "client/controls/picking.hpp"
#include "client/graphics/painter.hpp"
#include "shared/protocol/notices.hpp"

namespace lanekeep {

/// The signs that somebody else is there: their cursor and their pings. And ours, for them.
class Company {
public:
    explicit Company(Painter& painter) : painter_(painter) {}

    void take(const Cursor& cursor);
    void take(const Ping& ping);
    /// Forgets the cursor of anyone who is not there.
    void follow(const std::vector<Seat>& seats);

    /// Our own cursor, when it is worth sending.
    [[nodiscard]] std::optional<Cursor> own_news(std::optional<Vec> pointer,
                                                 std::optional<Tool> tool);

    [[nodiscard]] std::optional<Vec> pointer_of(SeatId seat) const;
    [[nodiscard]] std::optional<Tool> tool_of(SeatId seat) const { return pointers_.at(seat).tool; }

    void draw_pings(const Sight& sight) const;
    void draw_cursors(const std::vector<Seat>& seats) const;

private:
    struct Pointer {
        std::optional<Vec> to;
        Vec from;
        double moved_at = long_ago;
        std::optional<Tool> tool;
    };

    void draw_ping(const Sight& sight, const Ping& ping, float age) const;

    Painter& painter_;
    std::array<Pointer, max_seats> pointers_;
    std::vector<std::pair<Ping, double>> pings_;
    Cursor sent_;
    double sent_at_ = long_ago;
    int repeats_left_ = 0;
};

}  // namespace lanekeep
