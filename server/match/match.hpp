#pragma once

#include <memory>

#include "server/abilities/world.hpp"
#include "server/match/spawner.hpp"
#include "shared/protocol/commands.hpp"
#include "shared/support/bytes.hpp"

namespace lanekeep {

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

    // Play starts when every seat is taken, and pauses while a player is away.
    void sit(SeatId seat, const std::string& name);
    void step_away(SeatId seat);
    void leave(SeatId seat);

    /// The whole state, secrets included: equal matches give equal bytes on every compiler.
    [[nodiscard]] Bytes state() const;

private:
    void apply(SeatId by, const Place& command);
    void apply(SeatId by, const Collect& command);
    void apply(SeatId by, const Pitchfork& command);
    void apply(SeatId by, const Resume& command);

    void set_presence(SeatId seat, Presence presence);
    void follow_presence();
    void judge();

    std::shared_ptr<const Level> level_;
    World world_;
    Spawner spawner_;
};

}  // namespace lanekeep
