#pragma once

#include <cstdint>
#include <string>

namespace lanekeep {

struct StormReport {
    std::string failure;  ///< Empty if all was as it should be.
    int steps_checked = 0;
    int commands = 0;
    int reconnects = 0;
};

/// Two clients play a random pack at random, through up to 30% loss and a 500 ms round trip, with
/// jitter, duplicates, cuts either way and changes of address. The match must end, each replica
/// must equal the server's view at every step that it holds, and each command must be answered once
/// and applied once.
[[nodiscard]] StormReport play_stormy_match(std::uint64_t seed);

}  // namespace lanekeep
