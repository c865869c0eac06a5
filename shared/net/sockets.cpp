#include "shared/net/sockets.hpp"

#include <enet/enet.h>

#include <cerrno>
#include <stdexcept>

namespace lanekeep {

void start_enet() {
    static const bool started = enet_initialize() == 0;
    if (!started) throw std::runtime_error("ENet could not start");
}

std::error_code last_socket_error() {
#ifdef _WIN32
    return {WSAGetLastError(), std::system_category()};
#else
    return {errno, std::generic_category()};
#endif
}

}  // namespace lanekeep
