#pragma once

#include <string>
#include <vector>

#include "shared/net/crypto.hpp"
#include "shared/net/datagram_socket.hpp"
#include "shared/net/link.hpp"
#include "shared/support/rate_limit.hpp"

namespace lanekeep {

constexpr std::uint16_t lan_port = 7778;
/// A query is padded to this, and a reply is never longer, so a beacon cannot amplify traffic.
constexpr std::size_t lan_query_bytes = 128;

struct LanServer {
    Address address;  ///< Of the game, not of the beacon.
    PublicKey key{};
    std::string name;
};

/// Answers those on the local network who ask for servers.
class LanBeacon {
public:
    /// Throws if the port cannot be used. Several beacons on one machine can share it.
    LanBeacon(const LanServer& server, Address listen);

    void poll(Instant now);

private:
    DatagramSocket socket_;
    Bytes reply_;
    RateLimit replies_{20, 50ms};
};

/// Asks once a second for as long as it exists and is polled.
class LanSearch {
public:
    /// `targets` are broadcast addresses.
    explicit LanSearch(std::vector<Address> targets);

    void poll(Instant now);
    /// One for each key that has answered lately.
    [[nodiscard]] const std::vector<LanServer>& found() const { return found_; }

private:
    DatagramSocket socket_;
    std::vector<Address> targets_;
    std::vector<LanServer> found_;
    std::vector<Instant> heard_at_;
    Instant next_query_;
};

/// One for each of this machine's networks.
[[nodiscard]] std::vector<Address> lan_broadcast_addresses();

}  // namespace lanekeep
