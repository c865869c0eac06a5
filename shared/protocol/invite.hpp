#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "shared/net/address.hpp"
#include "shared/net/crypto.hpp"

namespace lanekeep {

/// Where to play: `lanekeep://HOST:PORT/ROOM/KEY`. Only the host is needed.
struct Invite {
    std::string host;
    std::uint16_t port = default_port;
    std::string room;  ///< Empty: make a new one.
    std::optional<PublicKey> key;

    /// Takes it as typed or pasted: within a message, in any letter case, and with spaces in place
    /// of the slashes or around them. Throws std::invalid_argument, saying which part is wrong.
    [[nodiscard]] static Invite parse(std::string_view text);

    [[nodiscard]] std::string server() const { return host + ':' + std::to_string(port); }
    [[nodiscard]] std::string text() const;

    bool operator==(const Invite&) const = default;
};

}  // namespace lanekeep
