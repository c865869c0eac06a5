#pragma once

#include <functional>
#include <mutex>

#include "server/rooms/server.hpp"
#include "shared/net/enet_link.hpp"

namespace lanekeep {

/// A socket sized for `settings`. Throws if the address cannot be used.
[[nodiscard]] std::unique_ptr<SocketLink> listen_on(Address address,
                                                    const ServerSettings& settings);

/// Runs a server by the real clock, and then stops it with `farewell`. `keep_going` is called
/// between pumps, at least four times a second, and may do small jobs of its own. Another thread
/// may use the server while it holds `turn`.
void serve(Server& server, SocketLink& socket, std::mutex& turn, Goodbye farewell,
           const std::function<bool()>& keep_going);

}  // namespace lanekeep
