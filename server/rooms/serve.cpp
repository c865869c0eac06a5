#include "server/rooms/serve.hpp"

#include <thread>

namespace lanekeep {

std::unique_ptr<SocketLink> listen_on(Address address, const ServerSettings& settings) {
    // Spare peers let a player reconnect, and let the refused be told why.
    constexpr std::size_t spare = 64;
    const std::size_t seats = std::size_t{max_seats} * settings.max_rooms;
    return open_enet_link({.listen = address,
                           .peers = std::min(seats + spare, SocketOptions::most_peers),
                           .peers_per_address = settings.max_per_address + spare / 4});
}

void serve(Server& server, SocketLink& socket, const std::function<bool()>& keep_going) {
    constexpr Elapsed longest_sleep = 100ms;
    // Each pump walks all of ENet's peers, so a crowded server lets datagrams gather first.
    constexpr std::size_t crowd = 50;
    while (keep_going()) {
        server.pump(Clock::now());
        if (server.room_count() > crowd) std::this_thread::sleep_for(2ms);
        const Instant now = Clock::now();
        socket.wait(std::min(server.due(), now + longest_sleep) - now);
    }
    if (server.room_count() == 0) return;
    // A goodbye waits for what was sent before it to be acknowledged.
    for (const Instant end = Clock::now() + 200ms; Clock::now() < end; socket.wait(10ms)) {
        server.pump(Clock::now());
        server.close_rooms(Goodbye::server_stopped);
    }
}

}  // namespace lanekeep
