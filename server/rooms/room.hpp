#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "server/match/match.hpp"
#include "server/rooms/feed.hpp"

namespace lanekeep {

struct RoomPlan {
    std::string code;
    std::shared_ptr<const Catalog> catalog;
    std::shared_ptr<const Level> level;
    SeatId seats = 1;
    std::optional<std::uint64_t> seed;
    bool limit_commands = true;
};

/// The players of one match after another: their seats, their commands and their snapshots.
class Room {
public:
    static constexpr Elapsed kept_empty = 10min;

    Room(RoomPlan plan, Connections& connections, Instant now);

    [[nodiscard]] const std::string& code() const { return plan_.code; }
    [[nodiscard]] const Match& match() const { return match_; }
    [[nodiscard]] const SnapshotLog& log() const { return log_; }

    [[nodiscard]] std::optional<SeatId> seat_of(const SeatToken& token) const;
    [[nodiscard]] std::optional<SeatId> free_seat() const;
    [[nodiscard]] bool connected(SeatId seat) const { return places_[seat].feed.has_value(); }

    /// Takes the place of any connection that the seat has.
    void seat(PeerId peer, SeatId seat, const SeatToken& token, const std::string& name,
              Instant now);
    void receive(SeatId seat, const ToServer& message, Instant now);
    /// Ends a seat's connection. The seat is kept.
    void drop(SeatId seat, Goodbye why, Instant now);
    void close(Goodbye why);

    /// When `wake` should be called next.
    [[nodiscard]] Instant due() const { return due_; }
    void wake(Instant now);
    /// Everyone has left, or nobody has come back in time.
    [[nodiscard]] bool finished(Instant now) const;

    /// Seals a step and sends it to everybody.
    void publish(Instant now);

private:
    struct Place {
        std::optional<Digest> token;  ///< Empty while the seat is free.
        std::optional<Feed> feed;
        Sequence last_sequence = 0;
        std::array<Verdict, max_commands_in_flight> verdicts;
        RateLimit commands{30, 50ms};
    };

    [[nodiscard]] Match new_match() const;
    [[nodiscard]] bool anyone_connected() const;
    void obey(SeatId seat, const Order& order, Instant now);
    void play_again(Instant now);
    void leave(SeatId seat, Instant now);
    void disconnect(SeatId seat, Goodbye why, Instant now);
    void send_keyframe(Feed& feed, Instant now);
    void record_and_publish(Instant now);
    [[nodiscard]] bool step_is_due(Instant now) const;

    RoomPlan plan_;
    Connections& connections_;
    Match match_;
    SnapshotLog log_;
    std::uint32_t matches_played_ = 0;
    std::vector<Place> places_;
    Instant due_;
    Instant published_at_;
};

}  // namespace lanekeep
