#pragma once

#include "client/bot/strategy/pilot.hpp"
#include "client/player/online_player.hpp"

namespace lanekeep {

/// The bot partner: a client like any other, which its owner lets think now and then.
class StandIn {
public:
    explicit StandIn(OnlinePlan plan) : online_(std::move(plan), pilot_) {}

    /// Never blocks. False once it has lost or given up its seat.
    bool play() {
        return online_.with([&](Player& player) {
            pilot_.fly(player);
            return player.contact() != Contact::ended;
        });
    }

    void connect(Address address) {
        online_.with([&](Player& player) { player.connect(address); });
    }

    void leave() {
        online_.with([](Player& player) { player.leave(); });
    }

private:
    Pilot pilot_{strategies.front()};
    OnlinePlayer online_;
};

}  // namespace lanekeep
