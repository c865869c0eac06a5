#pragma once

// The one header through which a client reaches the server.

#include <memory>

#include "shared/content/pack.hpp"
#include "shared/net/crypto.hpp"
#include "shared/net/link.hpp"

namespace lanekeep {

/// The real server on a real socket, on a thread of its own until it is destroyed.
class HostedServer {
public:
    /// Throws if the address cannot be used. `name` is what the LAN list shows.
    HostedServer(std::shared_ptr<const Pack> pack, const ServerKey& key, Address listen,
                 std::string name);
    ~HostedServer();

    [[nodiscard]] std::uint16_t port() const;
    /// A server that began on loopback takes calls from elsewhere too, on the same port.
    void open_to_network();

private:
    class Loop;
    std::unique_ptr<Loop> loop_;
};

/// The real server on any link, which runs only when it is pumped.
class OfflineServer {
public:
    OfflineServer(std::shared_ptr<const Pack> pack, Link& link);
    ~OfflineServer();

    void pump(Instant now);
    /// Sends the state as it is now, without waiting for the next step to be due.
    void publish(Instant now);

private:
    std::unique_ptr<class Server> server_;
};

}  // namespace lanekeep
