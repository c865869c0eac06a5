#pragma once

#include "client/bot/last_answer.hpp"
#include "client/player/online_player.hpp"

namespace lanekeep {

/// The bot partner: a client like any other, which its owner lets think now and then.
class StandIn {
public:
    explicit StandIn(OnlinePlan plan) : online_(std::move(plan), last_) {}

    /// Never blocks. False once it has lost or given up its seat.
    bool play(Instant now);
    void leave();

private:
    LastAnswer last_;
    OnlinePlayer online_;
    Ticket awaited_ = 0;
    Instant next_move_;
};

}  // namespace lanekeep
