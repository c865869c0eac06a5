#pragma once

#include <deque>
#include <map>
#include <unordered_map>

#include "server/rooms/figures.hpp"
#include "server/store/storage.hpp"
#include "shared/protocol/messages.hpp"
#include "shared/support/rate_limit.hpp"

namespace lanekeep {

class Room;

/// Who is connected, and where they sit. It also holds back what a room says until what the room
/// has done is stored.
class Connections {
public:
    static constexpr Elapsed join_limit = 10s;

    struct Connection {
        std::uint32_t host = 0;
        Room* room = nullptr;  ///< Null until it has joined one.
        RateLimit messages{5000, 1ms};
        std::size_t held_bytes = 0;
    };

    Connections(Link& link, ServerFigures& figures) : link_(link), figures_(figures) {}

    void open(PeerId peer, Instant now);
    [[nodiscard]] Connection* find(PeerId peer);
    [[nodiscard]] int seated_from(std::uint32_t host) const;
    void seat(PeerId peer, Room& room);

    void send(PeerId peer, const ToClient& message);
    void send(PeerId peer, Channel channel, Bytes message) {
        post({peer, channel, std::move(message)});
    }
    /// All that has been said to it and not acknowledged, whether it has left or not.
    [[nodiscard]] std::size_t backlog(PeerId peer) const;
    [[nodiscard]] std::size_t count() const { return connections_.size(); }
    [[nodiscard]] std::vector<PeerId> all_from(std::uint32_t host) const;

    /// Closes and forgets a connection. Its room, if it has one, is not told.
    void hang_up(PeerId peer, Goodbye why);
    void hang_up_on_loiterers(Instant now);

    /// From now until `settle`, messages and hang-ups only gather.
    void gather() { gathering_ = true; }
    /// What has gathered goes once the write `awaited` is released, which it may be already.
    void settle(Serial awaited);
    void release(Serial up_to);
    [[nodiscard]] bool is_holding() const { return !held_.empty(); }

private:
    struct Outgoing {
        PeerId peer;
        Channel channel;
        Bytes message;
        std::optional<Goodbye> goodbye;
    };

    void post(Outgoing outgoing);
    void deliver(const Outgoing& outgoing);

    bool gathering_ = false;
    std::vector<Outgoing> gathered_;
    std::multimap<Serial, Outgoing> held_;
    Serial released_ = 0;
    Link& link_;
    ServerFigures& figures_;
    std::unordered_map<PeerId, Connection> connections_;
    std::unordered_map<std::uint32_t, int> seated_by_host_;
    std::deque<std::pair<Instant, PeerId>> join_deadlines_;
};

}  // namespace lanekeep
