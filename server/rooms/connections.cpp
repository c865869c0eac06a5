#include "server/rooms/connections.hpp"

namespace lanekeep {

void Connections::open(PeerId peer, Instant now) {
    connections_[peer] = {.host = link_.address(peer).host};
    join_deadlines_.emplace_back(now + join_limit, peer);
}

Connections::Connection* Connections::find(PeerId peer) {
    const auto found = connections_.find(peer);
    return found == connections_.end() ? nullptr : &found->second;
}

int Connections::seated_from(std::uint32_t host) const {
    const auto found = seated_by_host_.find(host);
    return found == seated_by_host_.end() ? 0 : found->second;
}

void Connections::seat(PeerId peer, Room& room) {
    Connection& connection = connections_.at(peer);
    connection.room = &room;
    ++seated_by_host_[connection.host];
}

void Connections::send(PeerId peer, const ToClient& message) {
    link_.send(peer, channel_of(message), encode(message));
}

void Connections::hang_up(PeerId peer, Goodbye why) {
    const auto gone = connections_.extract(peer);
    if (!gone) return;
    const Connection& connection = gone.mapped();
    if (connection.room != nullptr && --seated_by_host_[connection.host] == 0) {
        seated_by_host_.erase(connection.host);
    }
    link_.close(peer, why);
}

void Connections::hang_up_on_loiterers(Instant now) {
    for (; !join_deadlines_.empty() && join_deadlines_.front().first <= now;
         join_deadlines_.pop_front()) {
        const PeerId peer = join_deadlines_.front().second;
        const Connection* connection = find(peer);
        if (connection != nullptr && connection->room == nullptr) hang_up(peer, Goodbye::timed_out);
    }
}

}  // namespace lanekeep
