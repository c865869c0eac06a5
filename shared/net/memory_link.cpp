#include "shared/net/memory_link.hpp"

#include <algorithm>
#include <array>
#include <deque>

namespace lanekeep {

/// One direction of a connection.
struct MemoryLink::Wire {
    struct Flight {
        Instant arrives;
        Bytes message;
    };

    Instant opens;
    std::optional<std::pair<Instant, Goodbye>> closes;
    std::array<std::deque<Flight>, static_cast<std::size_t>(Channel::count)> channels;
    std::size_t backlog = 0;
};

Elapsed MemoryNetwork::reliable_travel_time() {
    Elapsed total = weather_.travel_time(random_);
    if (weather_.loss_percent >= 100) return 10'000h;
    while (random_.percent(weather_.loss_percent)) {
        total += 2 * (weather_.delay + weather_.jitter) + 10ms;
    }
    return total;
}

MemoryLink::MemoryLink(MemoryNetwork& network, Address address)
    : network_(network), address_(address) {
    network_.links_[address] = this;
}

MemoryLink::~MemoryLink() { network_.links_.erase(address_); }

std::optional<PeerId> MemoryLink::connect(Address address) {
    const PeerId peer = ++network_.connections_;
    const auto there = std::make_shared<Wire>();
    const auto back = std::make_shared<Wire>();
    ends_[peer] = {address, back, there};

    const auto remote = network_.links_.find(address);
    if (remote == network_.links_.end() || !remote->second->reachable_from(address_)) {
        back->opens = Instant::max();
        return peer;
    }
    // As with ENet, the caller is connected after two trips and the other side after three.
    back->opens = network_.now() + network_.reliable_travel_time();
    back->opens += network_.reliable_travel_time();
    there->opens = back->opens + network_.reliable_travel_time();
    remote->second->ends_[peer] = {address_, there, back};
    return peer;
}

void MemoryLink::send(PeerId peer, Channel channel, ByteSpan message) {
    const auto end = ends_.find(peer);
    if (end == ends_.end()) return;
    Wire& wire = *end->second.out;
    auto& flights = wire.channels[static_cast<std::size_t>(channel)];
    if (channel != Channel::stream) {
        wire.backlog += message.size();
        flights.push_back({network_.now() + network_.reliable_travel_time(),
                           Bytes(message.begin(), message.end())});
        return;
    }
    network_.weather_.carry(network_.random_, [&](Elapsed travel_time) {
        const Instant arrives = network_.now() + travel_time;
        flights.insert(std::ranges::upper_bound(flights, arrives, {}, &Wire::Flight::arrives),
                       {arrives, Bytes(message.begin(), message.end())});
    });
}

void MemoryLink::close(PeerId peer, Goodbye why) {
    const auto end = ends_.extract(peer);
    if (!end) return;
    end.mapped().out->closes = {network_.now() + network_.reliable_travel_time(), why};
}

void MemoryLink::poll(Instant now, LinkListener& listener) {
    // The listener may close any connection, so each is looked up afresh.
    for (auto end = ends_.begin(); end != ends_.end();) {
        const PeerId peer = end->first;
        if (deliver_one(peer, end->second, now, listener)) {
            end = ends_.lower_bound(peer);
        } else {
            ++end;
        }
    }
}

bool MemoryLink::deliver_one(PeerId peer, End& end, Instant now, LinkListener& listener) {
    Wire& wire = *end.in;
    if (!reachable_from(end.remote)) {
        auto& stream = wire.channels[static_cast<std::size_t>(Channel::stream)];
        while (!stream.empty() && stream.front().arrives <= now) stream.pop_front();
        return false;
    }
    if (!end.open) {
        if (now < wire.opens) return false;
        end.open = true;
        listener.on_open(peer);
        return true;
    }
    for (const Channel channel : {Channel::control, Channel::bulk, Channel::stream}) {
        auto& flights = wire.channels[static_cast<std::size_t>(channel)];
        if (flights.empty() || flights.front().arrives > now) continue;
        const Bytes message = std::move(flights.front().message);
        flights.pop_front();
        if (channel != Channel::stream) wire.backlog -= message.size();
        listener.on_message(peer, channel, message);
        return true;
    }
    if (!wire.closes || wire.closes->first > now || wire.backlog > 0) return false;
    const Goodbye why = wire.closes->second;
    ends_.erase(peer);
    listener.on_close(peer, why);
    return true;
}

bool MemoryLink::reachable_from(Address remote) const {
    const auto sender = network_.links_.find(remote);
    return !incoming_cut_ && (sender == network_.links_.end() || !sender->second->outgoing_cut_);
}

std::size_t MemoryLink::backlog(PeerId peer) const {
    const auto end = ends_.find(peer);
    return end == ends_.end() ? 0 : end->second.out->backlog;
}

Elapsed MemoryLink::round_trip(PeerId /*peer*/) const {
    return 2 * network_.weather_.delay + network_.weather_.jitter;
}

Address MemoryLink::address(PeerId peer) const {
    const auto end = ends_.find(peer);
    return end == ends_.end() ? Address{} : end->second.remote;
}

void MemoryLink::change_address() {
    for (auto& [peer, end] : ends_) {
        end.in = std::make_shared<Wire>();
        end.in->opens = Instant::max();
        end.out = std::make_shared<Wire>();
    }
}

void MemoryLink::cut(bool incoming, bool outgoing) {
    incoming_cut_ = incoming;
    outgoing_cut_ = outgoing;
}

}  // namespace lanekeep
