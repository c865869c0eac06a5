// The floor for the server's load: ENet moving datagrams between two threads over loopback, and
// nothing else. It prints the share of a core that the serving thread took.
//
// Usage: lanekeep-bare-enet PEERS SECONDS DOWN_RATE DOWN_BYTES UP_RATE UP_BYTES
// Rates are datagrams a second for each peer, and sizes are whole UDP payloads.
#include <enet/enet.h>
#include <fmt/core.h>

#include <atomic>
#include <ctime>
#include <memory>
#include <span>
#include <string>
#include <thread>
#include <vector>

#include "shared/net/enet_link.hpp"
#include "shared/net/sockets.hpp"

namespace lanekeep {
namespace {

using BareHost = std::unique_ptr<ENetHost, decltype(&enet_host_destroy)>;

/// One side of every connection.
struct Side {
    double rate;
    std::size_t bytes;
    std::vector<BareHost> hosts;
    std::vector<ENetPeer*> peers;
    std::uint64_t sent = 0;
    std::uint64_t received = 0;

    ENetHost& open(const ENetAddress* address, std::size_t count) {
        BareHost host(enet_host_create(address, count, 1, 0, 0), enet_host_destroy);
        if (!host) throw std::runtime_error("cannot open a socket");
        enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, 4 << 20);
        return *hosts.emplace_back(std::move(host));
    }

    void take(const ENetEvent& event) {
        if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            ++received;
            enet_packet_destroy(event.packet);
        } else if (event.type == ENET_EVENT_TYPE_CONNECT) {
            enet_peer_throttle_configure(event.peer, 5000, 2, 0);
            enet_peer_ping_interval(event.peer, 3'600'000);  // The rates include the pings.
            peers.push_back(event.peer);
        }
    }

    /// As the server does it: read all that has come, send what is due, and let more gather.
    void pump(Elapsed since_start) {
        const Instant began = Clock::now();
        constexpr std::size_t enet_headers = 10;
        constexpr enet_uint32 per_service = 256;
        const std::vector<std::uint8_t> payload(bytes - enet_headers);
        const double due = in_seconds(since_start) * rate * static_cast<double>(peers.size());
        for (; static_cast<double>(sent) < due; ++sent)
            enet_peer_send(peers[sent % peers.size()], 0,
                           enet_packet_create(payload.data(), payload.size(), 0));
        for (const BareHost& host : hosts) {
            do {
                host->recalculateBandwidthLimits = 0;
                host->totalReceivedPackets = 0;
                ENetEvent event{};
                if (enet_host_service(host.get(), &event, 0) > 0) take(event);
                while (enet_host_check_events(host.get(), &event) > 0) take(event);
            } while (host->totalReceivedPackets >= per_service);
        }
        std::this_thread::sleep_until(began + crowded_period);
    }
};

double thread_seconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

double share_of_a_core(std::size_t peers, double seconds, Side server, Side clients) {
    constexpr std::size_t peers_per_socket = 200;
    const ENetAddress any_port{loopback(0).host, 0};
    const ENetAddress address = server.open(&any_port, SocketOptions::most_peers).address;
    const Instant give_up_at = Clock::now() + 60s;
    for (std::size_t called = 0; server.peers.size() < peers;) {
        for (; called < std::min(peers, server.peers.size() + 50); ++called) {
            if (called % peers_per_socket == 0) clients.open(nullptr, peers_per_socket);
            enet_host_connect(clients.hosts.back().get(), &address, 1, 0);
        }
        clients.pump({});
        server.pump({});
        if (Clock::now() > give_up_at) throw std::runtime_error("the peers did not connect");
    }

    const Instant began = Clock::now();
    const auto run = [&](Side& side) {
        while (Clock::now() - began < from_seconds(seconds)) side.pump(Clock::now() - began);
    };
    std::jthread calling([&] { run(clients); });
    const double before = thread_seconds();
    run(server);
    const double used = thread_seconds() - before;
    calling.join();
    if (100 * (server.received + clients.received) < 99 * (server.sent + clients.sent))
        throw std::runtime_error("over 1% of the datagrams were lost");
    return used / seconds;
}

}  // namespace
}  // namespace lanekeep

int main(int argc, char** argv) try {
    if (argc != 7)
        throw std::invalid_argument(
            "usage: lanekeep-bare-enet PEERS SECONDS DOWN_RATE DOWN_BYTES UP_RATE UP_BYTES");
    lanekeep::start_enet();
    fmt::print("{}\n", lanekeep::share_of_a_core(std::stoul(argv[1]), std::stod(argv[2]),
                                                 {std::stod(argv[3]), std::stoul(argv[4])},
                                                 {std::stod(argv[5]), std::stoul(argv[6])}));
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "lanekeep-bare-enet: %s\n", error.what());
    return 1;
}
