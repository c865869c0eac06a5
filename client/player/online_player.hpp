#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "client/player/invite.hpp"
#include "client/player/player.hpp"
#include "client/player/profile.hpp"
#include "shared/net/enet_link.hpp"

namespace lanekeep {

struct OnlinePlan {
    Invite invite;
    PlayerPlan player;  ///< Its room, key and stored token are filled in from invite and profile.
    std::optional<Profile> profile;
    bool lasting_address = true;  ///< A LAN host is remembered by its key alone.
};

/// A Player on a real socket and a thread of its own, so that the connection lives however long
/// its owner spends loading, drawing or thinking. The listener is called on that thread, with the
/// lock held that `with` and `when` take.
class OnlinePlayer {
public:
    OnlinePlayer(OnlinePlan plan, PlayerListener& listener);
    /// Leaves the room, which takes a round trip.
    ~OnlinePlayer();

    auto with(auto use) {
        const std::scoped_lock lock(mutex_);
        return use(player_);
    }

    /// Blocks until `ready` holds or the player has ended.
    auto when(auto ready, auto use) {
        std::unique_lock lock(mutex_);
        pumped_.wait(lock, [&] { return player_.contact() == Contact::ended || ready(player_); });
        return use(player_);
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
