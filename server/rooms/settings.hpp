#pragma once

#include <string>

#include "server/store/storage.hpp"
#include "shared/support/clock.hpp"

namespace lanekeep {

struct ServerSettings {
    /// Two seats each, within the 4,095 peers that ENet allows.
    static constexpr int most_rooms = 2000;

    std::string password;
    int max_rooms = most_rooms;
    int max_per_address = 32;
    bool one_room = false;  ///< In a player's game, whoever names no room is looking for theirs.
    bool limit_commands = true;  ///< Off for offline play, where time stands still between waits.
    Storage* storage = nullptr;  ///< With none, nothing outlives the server.
    Instant (*stopwatch)() =
        nullptr;  ///< Times each tick, so that a match that runs away is closed.
};

}  // namespace lanekeep
