#pragma once

#include <functional>

#include "shared/net/link.hpp"

namespace lanekeep {

/// A bare UDP socket that never blocks.
class DatagramSocket {
public:
    /// `shared` lets it broadcast, and lets others take the same port.
    enum class Use : std::uint8_t { own, shared };

    /// Throws std::system_error if the address cannot be used.
    DatagramSocket(Address local, Use use);
    DatagramSocket(const DatagramSocket&) = delete;
    DatagramSocket& operator=(const DatagramSocket&) = delete;
    ~DatagramSocket();

    [[nodiscard]] std::uint16_t port() const;
    void send(Address to, ByteSpan datagram) const;
    /// Takes no more than `most`, so that a flood cannot hold the caller up.
    void each_received(int most, const std::function<void(Address, ByteSpan)>& visit) const;

private:
    std::intptr_t handle_;
};

}  // namespace lanekeep
