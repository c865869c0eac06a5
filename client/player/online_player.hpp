#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "client/player/player.hpp"
#include "client/player/profile.hpp"
#include "shared/net/enet_link.hpp"
#include "shared/protocol/invite.hpp"

namespace lanekeep {

struct OnlinePlan {
    Invite invite;
    PlayerPlan player;  ///< Its room, key and stored token are filled in from invite and profile.
    std::optional<Profile> profile;
    Weather weather;
    bool lasting_address = true;  ///< A LAN host is remembered by its key alone.
};

/// A Player on a real socket and a thread of its own, so that the connection lives however long
/// its owner spends loading, drawing or thinking. The listener is called on that thread, with the
/// lock held that `with` and `until` take.
class OnlinePlayer {
public:
    OnlinePlayer(OnlinePlan plan, PlayerListener& listener);
    /// Leaves the room, which takes a round trip.
    ~OnlinePlayer();

    auto with(auto use) {
        const std::scoped_lock lock(mutex_);
        return use(player_);
    }

    /// Calls `done` at once and after each pump, until it returns true or the player has ended.
    void until(auto done) {
        std::unique_lock lock(mutex_);
        pumped_.wait(lock, [&] { return done(player_) || player_.contact() == Contact::ended; });
    }

private:
    void run(const std::stop_token& stop);
    void remember_seat();

    OnlinePlan plan_;
    std::unique_ptr<SocketLink> socket_;
    Player player_;
    std::mutex mutex_;
    std::condition_variable pumped_;
    std::jthread thread_;
};

}  // namespace lanekeep
