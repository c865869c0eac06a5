// The one thing that neither ENet nor the standard library offers on every system.
#include "shared/net/interfaces.hpp"

#ifdef _WIN32
#include <ws2tcpip.h>

#include <array>
#include <span>
#else
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#endif

namespace lanekeep {

#ifdef _WIN32

std::vector<NetworkInterface> network_interfaces() {
    std::array<INTERFACE_INFO, 64> listed{};
    DWORD bytes = 0;
    const SOCKET probe = socket(AF_INET, SOCK_DGRAM, 0);
    WSAIoctl(probe, SIO_GET_INTERFACE_LIST, nullptr, 0, listed.data(), sizeof listed, &bytes,
             nullptr, nullptr);
    closesocket(probe);
    std::vector<NetworkInterface> found;
    for (const INTERFACE_INFO& one : std::span(listed).first(bytes / sizeof(INTERFACE_INFO))) {
        if ((one.iiFlags & (IFF_UP | IFF_LOOPBACK)) != IFF_UP) continue;
        found.push_back({static_cast<std::uint32_t>(one.iiAddress.AddressIn.sin_addr.s_addr),
                         static_cast<std::uint32_t>(one.iiNetmask.AddressIn.sin_addr.s_addr)});
    }
    return found;
}

#else

std::vector<NetworkInterface> network_interfaces() {
    const auto ipv4 = [](const sockaddr* address) {
        return reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr;
    };
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return {};
    std::vector<NetworkInterface> found;
    for (const ifaddrs* one = first; one != nullptr; one = one->ifa_next) {
        if (one->ifa_addr == nullptr || one->ifa_addr->sa_family != AF_INET) continue;
        if ((one->ifa_flags & (IFF_UP | IFF_LOOPBACK)) != IFF_UP) continue;
        found.push_back({ipv4(one->ifa_addr), ipv4(one->ifa_netmask)});
    }
    freeifaddrs(first);
    return found;
}

#endif

}  // namespace lanekeep
