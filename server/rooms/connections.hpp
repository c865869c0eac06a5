#pragma once

#include <deque>
#include <unordered_map>

#include "shared/protocol/messages.hpp"

namespace lanekeep {

class Room;

/// Who is connected, and where they sit.
class Connections {
public:
    static constexpr Elapsed join_limit = 10s;

    struct Connection {
        std::uint32_t host = 0;
        Room* room = nullptr;  ///< Null until it has joined one.
    };

    explicit Connections(Link& link) : link_(link) {}

    void open(PeerId peer, Instant now);
    [[nodiscard]] Connection* find(PeerId peer);
    [[nodiscard]] int seated_from(std::uint32_t host) const;
    void seat(PeerId peer, Room& room);

    void send(PeerId peer, const ToClient& message);
    [[nodiscard]] std::size_t backlog(PeerId peer) const { return link_.backlog(peer); }

    /// Closes and forgets a connection. Its room, if it has one, is not told.
    void hang_up(PeerId peer, Goodbye why);
    void hang_up_on_loiterers(Instant now);

private:
    Link& link_;
    std::unordered_map<PeerId, Connection> connections_;
    std::unordered_map<std::uint32_t, int> seated_by_host_;
    std::deque<std::pair<Instant, PeerId>> join_deadlines_;
};

}  // namespace lanekeep
