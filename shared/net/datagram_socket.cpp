#include "shared/net/datagram_socket.hpp"

#include <enet/enet.h>

#include <array>
#include <system_error>

#include "shared/net/address.hpp"
#include "shared/net/sockets.hpp"

namespace lanekeep {
namespace {

ENetSocket native(std::intptr_t handle) { return static_cast<ENetSocket>(handle); }

/// The order of its members differs between systems.
ENetBuffer buffer_over(ByteSpan bytes) {
    ENetBuffer buffer;
    buffer.data = const_cast<std::uint8_t*>(bytes.data());
    buffer.dataLength = bytes.size();
    return buffer;
}

}  // namespace

DatagramSocket::DatagramSocket(Address local, Use use) {
    start_enet();
    const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    handle_ = static_cast<std::intptr_t>(socket);
    enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1);
    if (use == Use::shared) {
        enet_socket_set_option(socket, ENET_SOCKOPT_BROADCAST, 1);
        enet_socket_set_option(socket, ENET_SOCKOPT_REUSEADDR, 1);
    }
    const ENetAddress address{local.host, local.port};
    if (enet_socket_bind(socket, &address) == 0) return;
    const std::error_code cause = last_socket_error();
    enet_socket_destroy(socket);
    throw std::system_error(cause, "cannot use UDP port " + std::to_string(local.port));
}

DatagramSocket::~DatagramSocket() { enet_socket_destroy(native(handle_)); }

std::uint16_t DatagramSocket::port() const {
    ENetAddress address{};
    enet_socket_get_address(native(handle_), &address);
    return address.port;
}

void DatagramSocket::send(Address to, ByteSpan datagram) const {
    const ENetAddress address{to.host, to.port};
    const ENetBuffer buffer = buffer_over(datagram);
    enet_socket_send(native(handle_), &address, &buffer, 1);
}

void DatagramSocket::each_received(int most,
                                   const std::function<void(Address, ByteSpan)>& visit) const {
    std::array<std::uint8_t, ENET_PROTOCOL_MAXIMUM_MTU> bytes{};
    for (int count = 0; count < most; ++count) {
        ENetAddress sender{};
        ENetBuffer buffer = buffer_over(bytes);
        // Less than 0 is one datagram that was too long.
        const int size = enet_socket_receive(native(handle_), &sender, &buffer, 1);
        if (size == 0) return;
        if (size > 0) visit({sender.host, sender.port}, ByteSpan(bytes).first(size));
    }
}

}  // namespace lanekeep
