#include "shared/net/address.hpp"

#include <enet/enet.h>

#include <array>

#include "shared/net/sockets.hpp"

namespace lanekeep {

Address loopback(std::uint16_t port) { return {ENET_HOST_TO_NET_32(0x7f000001), port}; }

std::optional<Address> resolve(const std::string& host, std::uint16_t port) {
    start_enet();
    ENetAddress address{};
    if (enet_address_set_host(&address, host.c_str()) != 0) return std::nullopt;
    return Address{address.host, port};
}

std::string host_text(Address address) {
    const ENetAddress numeric{address.host, address.port};
    std::array<char, 16> text{};
    enet_address_get_host_ip(&numeric, text.data(), text.size());
    return text.data();
}

std::optional<std::uint32_t> host_in(const std::string& text) {
    ENetAddress address{};
    // ENet also takes forms such as 10.1, which would not be what was meant.
    if (enet_address_set_host_ip(&address, text.c_str()) != 0 || host_text({address.host}) != text)
        return std::nullopt;
    return address.host;
}

}  // namespace lanekeep
