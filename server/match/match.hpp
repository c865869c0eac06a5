#pragma once

#include <memory>

#include "server/abilities/world.hpp"
#include "server/match/spawner.hpp"
#include "shared/protocol/commands.hpp"
#include "shared/support/bytes.hpp"

namespace lanekeep {

struct Sitter {
    std::string name;
    bool ready = true;
    bool stand_in = false;
};

/// One play of a level. Its arguments and the calls made on it fix every later state.
class Match {
public:
    Match(std::shared_ptr<const Catalog> catalog, std::shared_ptr<const Level> level, SeatId seats,
          std::uint64_t seed);

    [[nodiscard]] const World& world() const { return world_; }

    /// One tick, if the match is being played.
    void advance();

    /// Checks, then applies. A refusal changes nothing.
    [[nodiscard]] Verdict handle(SeatId by, const Command& command);

    /// The position after the last seat adds one. Play starts when all are here and ready.
    void sit(SeatId seat, const Sitter& sitter);
    /// Play pauses while anyone is `away`. `name` is whom the seat is kept for, if anyone.
    void vacate(SeatId seat, Presence presence, const std::string& name = "");
    /// Seats the players of an earlier match. Each keeps their hand if it can be drafted here.
    void carry_over(const std::vector<Seat>& seats, bool start_at_once);

    /// The whole state, secrets included: equal matches give equal bytes on every compiler.
    [[nodiscard]] Bytes state() const;

private:
    void apply(SeatId by, const Place& command);
    void apply(SeatId by, const Collect& command);
    void apply(SeatId by, const Pitchfork& command);
    void apply(SeatId by, const Give& command);
    void apply(SeatId by, const Draft& command);
    void apply(SeatId by, const Ready& command);
    void apply(SeatId by, const Hurry& command);
    void apply(SeatId by, const Pause& command);
    void apply(SeatId by, const Resume& command);

    [[nodiscard]] Seat fresh_seat() const;
    void set_presence(SeatId seat, Presence presence);
    void start();
    /// Sets the phase and the speed from what the seats now say.
    void follow_seats();
    void judge();

    std::shared_ptr<const Level> level_;
    World world_;
    Spawner spawner_;
};

}  // namespace lanekeep
