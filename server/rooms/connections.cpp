#include "server/rooms/connections.hpp"

#include <spdlog/spdlog.h>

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
    send(peer, channel_of(message), encode(message));
}

void Connections::post(Outgoing outgoing) {
    if (gathering_) {
        gathered_.push_back(std::move(outgoing));
    } else {
        deliver(outgoing);
    }
}

void Connections::deliver(const Outgoing& outgoing) {
    if (outgoing.goodbye) {
        link_.close(outgoing.peer, *outgoing.goodbye);
    } else {
        link_.send(outgoing.peer, outgoing.channel, outgoing.message);
    }
}

void Connections::settle(Serial awaited) {
    gathering_ = false;
    for (Outgoing& outgoing : gathered_) {
        if (awaited <= released_) {
            deliver(outgoing);
        } else {
            if (Connection* connection = find(outgoing.peer))
                connection->held_bytes += outgoing.message.size();
            held_.emplace(awaited, std::move(outgoing));
        }
    }
    gathered_.clear();
}

void Connections::release(Serial up_to) {
    released_ = std::max(released_, up_to);
    for (; !held_.empty() && held_.begin()->first <= released_; held_.erase(held_.begin())) {
        const Outgoing& outgoing = held_.begin()->second;
        if (Connection* connection = find(outgoing.peer))
            connection->held_bytes -= outgoing.message.size();
        deliver(outgoing);
    }
}

std::size_t Connections::backlog(PeerId peer) const {
    const auto found = connections_.find(peer);
    std::size_t bytes = found != connections_.end() ? found->second.held_bytes : 0;
    for (const Outgoing& outgoing : gathered_) {
        if (outgoing.peer == peer) bytes += outgoing.message.size();
    }
    return bytes + link_.backlog(peer);
}

std::vector<PeerId> Connections::all_from(std::uint32_t host) const {
    std::vector<PeerId> peers;
    for (const auto& [peer, connection] : connections_) {
        if (connection.host == host) peers.push_back(peer);
    }
    return peers;
}

void Connections::hang_up(PeerId peer, Goodbye why) {
    const auto gone = connections_.extract(peer);
    if (!gone) return;
    ++figures_.goodbyes.at(static_cast<std::size_t>(why));
    const Connection& connection = gone.mapped();
    spdlog::debug("a connection from {} ended: {}", host_text({connection.host}), name_of(why));
    if (connection.room != nullptr && --seated_by_host_[connection.host] == 0) {
        seated_by_host_.erase(connection.host);
    }
    post({.peer = peer, .goodbye = why});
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
