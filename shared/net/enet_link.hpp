#pragma once

#include <memory>

#include "shared/net/link.hpp"
#include "shared/net/weather.hpp"

namespace lanekeep {

/// The bytes are those inside the datagrams, without the UDP and IP headers.
struct WireCount {
    std::uint64_t sent_bytes = 0;
    std::uint64_t received_bytes = 0;
    std::uint64_t sent_datagrams = 0;
    std::uint64_t received_datagrams = 0;
};

/// A link over a real UDP socket.
class SocketLink : public Link {
public:
    /// Sleeps until a datagram or a signal arrives, or `longest` has passed. It alone may be called
    /// while another thread uses the link.
    virtual void wait(Elapsed longest) const = 0;
    [[nodiscard]] virtual std::uint16_t port() const = 0;
    /// Adds what has passed since the last call.
    virtual void count_into(WireCount& count) = 0;
    /// Moves to every address: to port `wanted` if that is free, and otherwise to its own. Throws
    /// if it cannot.
    virtual void listen_everywhere(std::uint16_t wanted) = 0;
};

struct SocketOptions {
    static constexpr std::size_t most_peers = 4095;  ///< ENet's own limit.

    std::optional<Address> listen;  ///< Port 0 takes any free one.
    std::size_t peers = 8;
    std::size_t peers_per_address = most_peers;
    Weather weather;  ///< Made worse on purpose, for the connections that this side opens.
};

/// Each pump walks all of ENet's peers, so a crowded server pumps no more often than this.
constexpr Elapsed crowded_period = 5ms;

/// Throws, in one line, if the address cannot be used.
[[nodiscard]] std::unique_ptr<SocketLink> open_enet_link(const SocketOptions& options);

}  // namespace lanekeep
