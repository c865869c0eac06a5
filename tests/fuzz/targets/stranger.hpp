#pragma once

#include "shared/net/memory_link.hpp"
#include "shared/net/sealed_link.hpp"
#include "shared/protocol/messages.hpp"

namespace lanekeep {

/// One end of a connection that sends whatever it is told to, and reads nothing.
class Stranger : private LinkListener {
public:
    /// With a key it answers calls. Unless `sealed`, its bytes take the place of the handshake.
    Stranger(MemoryNetwork& network, Address address, bool sealed,
             const std::optional<ServerKey>& key = {})
        : network_(network),
          carrier_(network, address),
          seal_(carrier_, protocol_version, key),
          link_(sealed ? static_cast<Link&>(seal_) : carrier_) {}

    void call(Address address) { link_.connect(address); }
    void pump() { link_.poll(network_.now(), *this); }
    [[nodiscard]] bool is_open() const { return peer_ != 0; }
    void send(Channel channel, ByteSpan message) {
        link_.send(peer_, channel, message.first(std::min(message.size(), max_message_bytes)));
    }

private:
    void on_open(PeerId peer) override { peer_ = peer; }
    void on_message(PeerId /*peer*/, Channel /*channel*/, ByteSpan /*message*/) override {}
    void on_close(PeerId peer, Goodbye /*why*/) override {
        if (peer == peer_) peer_ = 0;
    }

    MemoryNetwork& network_;
    MemoryLink carrier_;
    SealedLink seal_;
    Link& link_;
    PeerId peer_ = 0;
};

/// A message behind the byte that says its channel, and in its higher bits whatever a target likes.
template <class Message>
Bytes on_its_channel(const Message& message, int more = 0) {
    Bytes piece = encode(message);
    piece.insert(piece.begin(), static_cast<int>(channel_of(message)) + 4 * more);
    return piece;
}

inline const ServerKey& any_key() {
    static const ServerKey key = ServerKey::generate();
    return key;
}

}  // namespace lanekeep
