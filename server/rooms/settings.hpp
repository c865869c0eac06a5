#pragma once

#include <string>

namespace lanekeep {

struct ServerSettings {
    /// Two seats each, within the 4,095 peers that ENet allows.
    static constexpr int most_rooms = 2000;

    std::string password;
    int max_rooms = most_rooms;
    int max_per_address = 32;
    bool limit_commands = true;  ///< Off for offline play, where time stands still between waits.
};

}  // namespace lanekeep
