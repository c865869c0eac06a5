#pragma once

#include <functional>

#include "server/rooms/server.hpp"
#include "shared/net/enet_link.hpp"

namespace lanekeep {

/// A socket sized for `settings`. Throws if the address cannot be used.
[[nodiscard]] std::unique_ptr<SocketLink> listen_on(Address address,
                                                    const ServerSettings& settings);

/// Runs a server by the real clock until told to stop, then says goodbye to its players.
void serve(Server& server, SocketLink& socket, const std::function<bool()>& should_stop);

}  // namespace lanekeep
