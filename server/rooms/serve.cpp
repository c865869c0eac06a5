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

void serve(Server& server, SocketLink& socket, std::mutex& turn, Goodbye farewell,
           const std::function<bool()>& keep_going) {
    constexpr Elapsed longest_sleep = 250ms;

    constexpr std::size_t crowd = 50;
    std::unique_lock lock(turn);
    while (keep_going()) {
        const Instant began = Clock::now();
        server.pump(began);
        const Instant due =
            std::min(server.due(), began + (server.is_holding() ? 1ms : longest_sleep));
        const bool crowded = server.connection_count() > crowd;
        lock.unlock();
        if (crowded) std::this_thread::sleep_until(began + crowded_period);
        socket.wait(due - Clock::now());
        lock.lock();
    }
    const bool anyone = server.connection_count() > 0;
    server.stop(farewell);
    // A goodbye waits for the last commit, and for what was sent before it to be acknowledged.
    const Instant latest = Clock::now() + 1s;
    for (Instant end = Clock::now() + 200ms; anyone && Clock::now() < std::min(end, latest);
         socket.wait(10ms)) {
        if (server.is_holding()) end = Clock::now() + 200ms;
        server.pump(Clock::now());
    }
}

}  // namespace lanekeep
