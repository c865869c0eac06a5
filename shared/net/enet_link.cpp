#include "shared/net/enet_link.hpp"

#include <enet/enet.h>
#include <spdlog/spdlog.h>

#ifdef _WIN32
#include <ws2tcpip.h>
#endif

#include <map>
#include <system_error>
#include <utility>
#include <vector>

#include "shared/net/sockets.hpp"
#include "shared/net/weather_relay.hpp"
#include "shared/support/rate_limit.hpp"

namespace lanekeep {
namespace {

constexpr auto channel_count = static_cast<std::size_t>(Channel::count);
/// ENet adds its checksum to a datagram that it has already filled.
constexpr enet_uint32 enet_mtu = max_datagram_bytes - sizeof(enet_uint32);
constexpr int slot_bits = 12;
constexpr enet_uint32 datagrams_per_service = 256;  // Where ENet stops reading.
constexpr int max_services_per_poll = 64;           // So that a flood cannot starve the tick.
constexpr std::size_t small_backlog_bytes = 4096;
constexpr Elapsed max_time_unsettled = 3s;  // ENet alone would hold the slot for 31 s.

/// Each connection costs a key exchange, so one address may not open and close them without end.
RateLimit limit_on_arrivals(std::size_t peers_per_address) {
    const int per_second = 4 * static_cast<int>(peers_per_address);
    return {5 * per_second, Elapsed(1s) / per_second};
}

class EnetLink final : public SocketLink {
public:
    explicit EnetLink(const SocketOptions& options)
        : weather_(options.weather),
          slots_(options.peers),
          arrivals_(limit_on_arrivals(options.peers_per_address)) {
        start_enet();
        const Address local = options.listen.value_or(Address{});
        const ENetAddress address{local.host, local.port};
        host_.reset(enet_host_create(options.listen ? &address : nullptr, options.peers,
                                     channel_count, 0, 0));
        if (!host_) {
            throw std::system_error(last_socket_error(), fmt::format("cannot listen on {}:{}/udp",
                                                                     host_text(local), local.port));
        }
        host_->mtu = enet_mtu;
        // ENet mixes the connection's id into it. Without it, a restarted server takes the late
        // datagrams of a client's old connection for those of its new one in the same slot.
        host_->checksum = enet_crc32;
        host_->duplicatePeers = options.peers_per_address;
        // ENet would let one datagram allocate 32 MiB, and queue as much again for each peer.
        host_->maximumPacketSize = 4096;
        host_->maximumWaitingData = std::size_t{64} * 1024;
        if (options.listen && options.peers > datagrams_per_service) enlarge_buffers();
    }

    std::optional<PeerId> connect(Address address) override {
        if (!weather_.calm())
            address = relays_.try_emplace(address, address, weather_).first->second.address();
        const ENetAddress remote{address.host, address.port};
        ENetPeer* peer = enet_host_connect(host_.get(), &remote, channel_count, 0);
        if (peer == nullptr) return std::nullopt;
        return adopt(*peer);
    }

    void send(PeerId id, Channel channel, ByteSpan message) override {
        ENetPeer* peer = find(id);
        if (peer == nullptr) return;
        const bool reliable = channel != Channel::stream;
        ENetPacket* packet = enet_packet_create(message.data(), message.size(),
                                                reliable ? ENET_PACKET_FLAG_RELIABLE : 0);
        if (packet == nullptr) throw std::bad_alloc();
        if (reliable) count_until_freed(*packet, slot_of(*peer));
        if (enet_peer_send(peer, static_cast<enet_uint8>(channel), packet) != 0 &&
            packet->referenceCount == 0) {
            enet_packet_destroy(packet);
        }
        queued_for(*peer);
    }

    void close(PeerId id, Goodbye why) override {
        ENetPeer* peer = find(id);
        if (peer == nullptr) return;
        slot_of(*peer).id = 0;
        enet_peer_disconnect_later(peer, static_cast<enet_uint32>(why));
        queued_for(*peer);
    }

    void poll(Instant now, LinkListener& listener) override {
        poll_relays();
        for (int pass = 0; pass < max_services_per_poll; ++pass) {
            // Otherwise every connect and disconnect sends a reliable command to every peer.
            host_->recalculateBandwidthLimits = 0;
            const enet_uint32 received_before = host_->totalReceivedPackets;
            ENetEvent event{};
            // -1 is one bad datagram or one unroutable peer; it only cuts this pass short.
            const int result = enet_host_service(host_.get(), &event, 0);
            const bool cut_short =
                result < 0 || (result > 0 && event.type != ENET_EVENT_TYPE_RECEIVE) ||
                host_->totalReceivedPackets - received_before >= datagrams_per_service;
            if (result > 0) deliver(event, now, listener);
            while (enet_host_check_events(host_.get(), &event) > 0) deliver(event, now, listener);
            if (!cut_short) break;
        }
        if (now >= next_tending_) tend_peers(now);
    }

    void flush() override {
        // A failed send ends ENet's pass before it reaches later peers.
        for (int pass = 0; pass < 4 && last_queued_ != nullptr; ++pass) {
            enet_host_flush(host_.get());
            if (enet_list_empty(&last_queued_->outgoingCommands)) break;
        }
        last_queued_ = nullptr;
        poll_relays();
    }

    void wait(Elapsed longest) const override {
        // A relay has sockets and due times of its own.
        if (!weather_.calm()) longest = std::min<Elapsed>(longest, 2ms);
        enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
        const auto rounded = std::chrono::ceil<std::chrono::milliseconds>(std::max(longest, {}));
        enet_socket_wait(host_->socket, &condition, static_cast<enet_uint32>(rounded.count()));
    }

    [[nodiscard]] std::size_t backlog(PeerId id) const override {
        return find(id) != nullptr ? slots_[index_of(id)].backlog : 0;
    }

    [[nodiscard]] Elapsed round_trip(PeerId id) const override {
        const ENetPeer* peer = find(id);
        return std::chrono::milliseconds(peer != nullptr ? peer->roundTripTime : 0);
    }

    [[nodiscard]] Address address(PeerId id) const override {
        const ENetPeer* peer = find(id);
        return peer != nullptr ? Address{peer->address.host, peer->address.port} : Address{};
    }

    [[nodiscard]] std::uint16_t port() const override { return host_->address.port; }

    void count_into(WireCount& count) override {
        count.sent_bytes += std::exchange(host_->totalSentData, 0);
        count.received_bytes += std::exchange(host_->totalReceivedData, 0);
        count.sent_datagrams += std::exchange(host_->totalSentPackets, 0);
        count.received_datagrams += std::exchange(host_->totalReceivedPackets, 0);
    }

    void listen_everywhere(std::uint16_t wanted) override {
        // The old socket must go first, as it holds its port.
        const auto bind_anew = [&](ENetAddress address) {
            enet_socket_destroy(host_->socket);
            host_->socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
            enet_socket_set_option(host_->socket, ENET_SOCKOPT_NONBLOCK, 1);
            if (enet_socket_bind(host_->socket, &address) != 0) return false;
            host_->address = address;
            return true;
        };
        if (bind_anew({ENET_HOST_ANY, wanted}) || bind_anew({ENET_HOST_ANY, port()})) return;
        const std::error_code cause = last_socket_error();
        bind_anew(host_->address);
        throw std::system_error(cause, fmt::format("cannot listen on 0.0.0.0:{}/udp", port()));
    }

private:
    /// Our side of one of ENet's peer slots, which it uses again without notice.
    struct Slot {
        PeerId id = 0;  ///< 0 unless our user knows the connection.
        std::size_t backlog = 0;
        enet_uint32 watched_connect = 0;
        std::optional<Instant> unsettled_since;
    };

    static std::size_t index_of(PeerId id) { return id & ((1U << slot_bits) - 1); }
    Slot& slot_of(const ENetPeer& peer) { return slots_[peer.incomingPeerID]; }

    [[nodiscard]] ENetPeer* find(PeerId id) const {
        const std::size_t index = index_of(id);
        const bool known = id != 0 && index < slots_.size() && slots_[index].id == id;
        return known ? &host_->peers[index] : nullptr;
    }

    PeerId adopt(const ENetPeer& peer) {
        return slot_of(peer).id = (++connections_ << slot_bits) | peer.incomingPeerID;
    }

    void poll_relays() {
        for (auto& [server, relay] : relays_) relay.poll(Clock::now());
    }

    void queued_for(ENetPeer& peer) {
        if (last_queued_ == nullptr || &peer > last_queued_) last_queued_ = &peer;
    }

    static void count_until_freed(ENetPacket& packet, Slot& slot) {
        slot.backlog += packet.dataLength;
        packet.userData = &slot;
        packet.freeCallback = [](ENetPacket* freed) {
            static_cast<Slot*>(freed->userData)->backlog -= freed->dataLength;
        };
    }

    void deliver(const ENetEvent& event, Instant now, LinkListener& listener) {
        const std::unique_ptr<ENetPacket, void (*)(ENetPacket*)> packet(event.packet,
                                                                        enet_packet_destroy);
        ENetPeer& peer = *event.peer;
        const PeerId id = slot_of(peer).id;
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            open(peer, id != 0 ? id : adopt(peer), now, listener);
        } else if (id != 0 && event.type == ENET_EVENT_TYPE_RECEIVE) {
            listener.on_message(id, static_cast<Channel>(event.channelID),
                                {packet->data, packet->dataLength});
        } else if (id != 0) {
            slot_of(peer).id = 0;
            const bool known = event.data < static_cast<enet_uint32>(Goodbye::count);
            listener.on_close(id, known ? static_cast<Goodbye>(event.data) : Goodbye::bad_message);
        }
    }

    std::optional<Goodbye> objection_to(const ENetPeer& peer, Instant now) {
        // The other side proposes both. A smaller MTU would turn our messages into fragments.
        if (peer.mtu < enet_mtu || peer.channelCount != channel_count)
            return Goodbye::wrong_version;
        if (!arrivals_.take(peer.address.host, now)) return Goodbye::too_many_messages;
        return std::nullopt;
    }

    void open(ENetPeer& peer, PeerId id, Instant now, LinkListener& listener) {
        if (const auto why = objection_to(peer, now)) {
            close(id, *why);
            listener.on_close(id, *why);
            return;
        }
        peer.mtu = enet_mtu;
        // The throttle would drop steps whenever the round trip rose.
        enet_peer_throttle_configure(&peer, 5000, 2, 0);
        enet_peer_ping_interval(&peer, 4000);
        listener.on_open(id);
    }

    void tend_peers(Instant now) {
        next_tending_ = now + 200ms;
        for (ENetPeer& peer : std::span(host_->peers, host_->peerCount)) {
            Slot& slot = slot_of(peer);
            if (slot.id == 0 && peer.state != ENET_PEER_STATE_DISCONNECTED) {
                reap_if_stuck(peer, slot, now);
            } else {
                slot.unsettled_since.reset();
                if (slot.backlog > 0 && slot.backlog <= small_backlog_bytes) undo_back_off(peer);
            }
        }
    }

    /// A slot that is half open or half closed raises no event.
    static void reap_if_stuck(ENetPeer& peer, Slot& slot, Instant now) {
        if (!slot.unsettled_since || slot.watched_connect != peer.connectID) {
            slot.unsettled_since = now;
            slot.watched_connect = peer.connectID;
        } else if (now - *slot.unsettled_since >= max_time_unsettled) {
            enet_peer_reset(&peer);
        }
    }

    /// ENet doubles its wait with each resend, so on a lossy link one click can take many seconds.
    /// A few small messages congest nothing, and are better sent again every round trip.
    void undo_back_off(ENetPeer& peer) const {
        const enet_uint32 patience = peer.roundTripTime + 2 * peer.roundTripTimeVariance + 50;
        ENetList& sent = peer.sentReliableCommands;
        for (auto* node = enet_list_begin(&sent); node != enet_list_end(&sent);
             node = enet_list_next(node)) {
            enet_uint32& wait = reinterpret_cast<ENetOutgoingCommand*>(node)->roundTripTimeout;
            wait = std::min(wait, patience);
        }
        peer.nextTimeout = host_->serviceTime;
    }

    void enlarge_buffers() const {
        constexpr int wanted = 4 << 20;
        enet_socket_set_option(host_->socket, ENET_SOCKOPT_SNDBUF, wanted);
        enet_socket_set_option(host_->socket, ENET_SOCKOPT_RCVBUF, wanted);
        int given = 0;
        socklen_t size = sizeof given;
        // ENet cannot read this option back, and the system clamps it in silence.
        getsockopt(host_->socket, SOL_SOCKET, SO_RCVBUF, reinterpret_cast<char*>(&given), &size);
        if (given >= wanted) return;
        spdlog::warn(
            "the UDP receive buffer is {} KiB; for hundreds of players, raise "
            "net.core.rmem_max to {}",
            given / 1024, wanted);
    }

    Weather weather_;
    std::map<Address, WeatherRelay> relays_;
    std::vector<Slot> slots_;  // Outlives the host, whose packets point into it.
    RateLimitsByHost arrivals_;
    std::unique_ptr<ENetHost, void (*)(ENetHost*)> host_{nullptr, enet_host_destroy};
    std::uint64_t connections_ = 0;
    ENetPeer* last_queued_ = nullptr;  ///< In slot order, since the last flush.
    Instant next_tending_;
};

}  // namespace

std::unique_ptr<SocketLink> open_enet_link(const SocketOptions& options) {
    return std::make_unique<EnetLink>(options);
}

}  // namespace lanekeep
