#include "server/embedded/embedded.hpp"

#include <thread>

#include "server/rooms/serve.hpp"

namespace lanekeep {

struct HostedServer::Parts {
    static ServerSettings settings() { return {.max_rooms = 4}; }

    Parts(std::shared_ptr<const Pack> pack, const ServerKey& key, Address listen)
        : socket(listen_on(listen, settings())),
          server(*socket, key, std::move(pack), settings()),
          thread([this](const std::stop_token& stop) {
              serve(server, *socket, [&] { return stop.stop_requested(); });
          }) {}

    std::unique_ptr<SocketLink> socket;
    Server server;
    std::jthread thread;
};

HostedServer::HostedServer(std::shared_ptr<const Pack> pack, const ServerKey& key, Address listen)
    : parts_(std::make_unique<Parts>(std::move(pack), key, listen)) {}

HostedServer::~HostedServer() = default;

std::uint16_t HostedServer::port() const { return parts_->socket->port(); }

OfflineServer::OfflineServer(std::shared_ptr<const Pack> pack, Link& link)
    : server_(std::make_unique<Server>(link, ServerKey::generate(), std::move(pack),
                                       ServerSettings{.limit_commands = false})) {}

OfflineServer::~OfflineServer() = default;

void OfflineServer::pump(Instant now) { server_->pump(now); }

void OfflineServer::publish(Instant now) { server_->publish(now); }

}  // namespace lanekeep
