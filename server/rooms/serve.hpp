#pragma once

#include <functional>

#include "server/rooms/server.hpp"
#include "shared/net/enet_link.hpp"

namespace lanekeep {

/// A socket sized for `settings`. Throws if the address cannot be used.
[[nodiscard]] std::unique_ptr<SocketLink> listen_on(Address address,
                                                    const ServerSettings& settings);

/// Runs a server by the real clock, then says goodbye to its players. `keep_going` is called
/// between pumps, at least ten times a second, and may do small jobs of its own.
void serve(Server& server, SocketLink& socket, const std::function<bool()>& keep_going);

}  // namespace lanekeep
