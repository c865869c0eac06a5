#pragma once

#include <optional>
#include <vector>

#include "server/rooms/feed.hpp"
#include "server/rooms/seating.hpp"

namespace lanekeep {

/// One connection in a room.
struct Guest {
    Feed feed;
    std::optional<Claim> claim;  ///< None for a spectator.
    std::uint32_t host = 0;
    bool has_screen = false;       ///< Bots are spared cursors.
    std::optional<Cursor> cursor;  ///< Its latest, until that has been passed on.

    [[nodiscard]] bool opposes(SeatId seat) const {
        return claim && (claim->seat == warlord_seat) != (seat == warlord_seat);
    }
};

/// Everyone connected to a room, and the log that keeps them in step with its match.
class Audience {
public:
    static constexpr Elapsed step_period = 100ms;

    explicit Audience(const Battlefield& world, std::uint32_t matches_played = 0)
        : world_(&world), log_(world, 0), matches_played_(matches_played) {}

    std::vector<Guest> guests;

    [[nodiscard]] const SnapshotLog& log() const { return log_; }
    [[nodiscard]] Guest* find(PeerId peer);
    [[nodiscard]] Guest* find(Claim claim);
    [[nodiscard]] int spectators() const;
    [[nodiscard]] std::uint32_t matches_played() const { return matches_played_; }

    /// No step is due before this.
    [[nodiscard]] Instant quiet_until() const { return published_at_ + step_period; }

    void tell_all(const ToClient& message);
    /// The other side of a versus match is left out.
    void tell_side(SeatId of, const ToClient& message);
    /// After every tick and every accepted command.
    void record() { log_.record(*world_); }
    /// Seals a step and sends it to everybody.
    void publish(Instant now, bool for_keyframe = false);
    /// Publishes, and passes cursors on, if it is time to.
    void publish_if_due(Instant now);
    void send_keyframe(Guest& guest, Instant now);
    /// The world is now that of another match.
    void restart(Instant now);

private:
    const Battlefield* world_;
    SnapshotLog log_;
    std::uint32_t matches_played_;
    Instant published_at_;
    Instant cursors_sent_at_;
};

}  // namespace lanekeep
