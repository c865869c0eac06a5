#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "shared/net/address.hpp"
#include "shared/net/goodbye.hpp"
#include "shared/support/bytes.hpp"
#include "shared/support/clock.hpp"

namespace lanekeep {

constexpr std::size_t max_datagram_bytes = 1200;
/// What fits in one datagram beside ENet's headers and the seal.
constexpr std::size_t max_message_bytes = 1100;

/// Names one connection of a link, and is never used again for another.
using PeerId = std::uint64_t;

/// `stream` may lose messages; the others deliver each once and in order. They are separate so
/// that a lost or long message on one does not hold up the others.
enum class Channel : std::uint8_t { control, stream, bulk, count };

/// Called from inside `Link::poll`. It may send and close, but not poll.
class LinkListener {
public:
    virtual ~LinkListener() = default;
    virtual void on_open(PeerId peer) = 0;
    virtual void on_message(PeerId peer, Channel channel, ByteSpan message) = 0;
    /// May come without `on_open`, if a connection was never completed.
    virtual void on_close(PeerId peer, Goodbye why) = 0;
};

/// Connections that carry messages. A call that names a closed peer does nothing.
class Link {
public:
    Link() = default;
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;
    virtual ~Link() = default;

    /// Nothing, if the link has no room for another connection.
    virtual std::optional<PeerId> connect(Address address) = 0;
    virtual void send(PeerId peer, Channel channel, ByteSpan message) = 0;
    /// Delivers what was sent first, if it can. This side hears no more of the peer.
    virtual void close(PeerId peer, Goodbye why) = 0;
    virtual void poll(Instant now, LinkListener& listener) = 0;
    /// Sends what is queued now rather than at the next poll.
    virtual void flush() = 0;

    /// Reliable bytes that the peer has not yet acknowledged.
    [[nodiscard]] virtual std::size_t backlog(PeerId peer) const = 0;
    [[nodiscard]] virtual Elapsed round_trip(PeerId peer) const = 0;
    [[nodiscard]] virtual Address address(PeerId peer) const = 0;
};

}  // namespace lanekeep
