#pragma once

#include "server/host/admin.hpp"

namespace lanekeep {

class Listener;

/// Takes admin commands on a socket in the state folder, which only its owner can open.
class AdminSocket {
public:
    /// The caller must hold the folder's database, so that any socket there is a dead one's.
    AdminSocket(Station& station, const FilePath& state);
    ~AdminSocket();

private:
    FilePath file_;
    std::unique_ptr<Listener> listener_;
};

/// The other end. Throws if no server answers there.
[[nodiscard]] AdminReply ask_server(const FilePath& state, std::string_view verb,
                                    std::span<const std::string> arguments = {});

}  // namespace lanekeep
