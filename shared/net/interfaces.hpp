#pragma once

#include <cstdint>
#include <vector>

namespace lanekeep {

/// One of this machine's IPv4 networks.
struct NetworkInterface {
    std::uint32_t host = 0;
    std::uint32_t netmask = 0;
};

/// Those that are up, loopback aside. Asks only the system, and sends nothing.
[[nodiscard]] std::vector<NetworkInterface> network_interfaces();

}  // namespace lanekeep
