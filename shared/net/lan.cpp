// Query:  "LNKP?", then zeros up to 128 bytes
// Reply:  "LNKP!", the game's port (2), the server's key (32), its name
// Neither is authenticated: the key is only a claim until a handshake proves it.
#include "shared/net/lan.hpp"

#include <enet/enet.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "shared/net/enet_link.hpp"
#include "shared/net/interfaces.hpp"
#include "shared/support/text.hpp"

namespace lanekeep {
namespace {

constexpr std::string_view query_mark = "LNKP?";
constexpr std::string_view reply_mark = "LNKP!";
constexpr std::size_t key_at = reply_mark.size() + 2;
constexpr std::size_t name_at = key_at + std::tuple_size_v<PublicKey>;
constexpr std::size_t name_characters = 20;
static_assert(name_at + 4 * name_characters <= lan_query_bytes);

bool is_marked(const Bytes& datagram, std::string_view mark, std::size_t least_size) {
    return datagram.size() >= least_size && std::equal(mark.begin(), mark.end(), datagram.begin());
}

}  // namespace

class DatagramSocket {
public:
    explicit DatagramSocket(Address local) {
        start_enet();
        socket_ = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
        for (const auto option :
             {ENET_SOCKOPT_NONBLOCK, ENET_SOCKOPT_BROADCAST, ENET_SOCKOPT_REUSEADDR}) {
            enet_socket_set_option(socket_, option, 1);
        }
        const ENetAddress address{local.host, local.port};
        if (enet_socket_bind(socket_, &address) == 0) return;
        const int cause = errno;
        enet_socket_destroy(socket_);
        throw std::system_error(
            cause, std::generic_category(),
            "cannot use UDP port " + std::to_string(local.port) + " for the LAN list");
    }
    DatagramSocket(const DatagramSocket&) = delete;
    DatagramSocket& operator=(const DatagramSocket&) = delete;
    ~DatagramSocket() { enet_socket_destroy(socket_); }

    void send(Address to, Bytes datagram) const {
        const ENetAddress address{to.host, to.port};
        const ENetBuffer buffer = buffer_over(datagram);
        enet_socket_send(socket_, &address, &buffer, 1);
    }

    /// A bounded number, so that a flood cannot hold the caller up.
    void each_received(auto visit) const {
        for (int count = 0; count < 64; ++count) {
            Bytes datagram(lan_query_bytes);
            ENetBuffer buffer = buffer_over(datagram);
            ENetAddress from{};
            const int size = enet_socket_receive(socket_, &from, &buffer, 1);
            if (size == 0) return;
            datagram.resize(std::max(size, 0));
            visit(Address{from.host, from.port}, datagram);
        }
    }

private:
    static ENetBuffer buffer_over(Bytes& bytes) {
        ENetBuffer buffer{};  // Its members come in another order on Windows.
        buffer.data = bytes.data();
        buffer.dataLength = bytes.size();
        return buffer;
    }

    ENetSocket socket_ = ENET_SOCKET_NULL;
};

LanBeacon::LanBeacon(const LanServer& server, Address listen)
    : socket_(std::make_unique<DatagramSocket>(listen)),
      reply_(reply_mark.begin(), reply_mark.end()) {
    reply_.push_back(server.address.port & 0xff);
    reply_.push_back(server.address.port >> 8);
    std::ranges::copy(server.key, std::back_inserter(reply_));
    std::ranges::copy(printable(server.name, name_characters), std::back_inserter(reply_));
}

LanBeacon::~LanBeacon() = default;

void LanBeacon::poll(Instant now) {
    socket_->each_received([&](Address from, const Bytes& datagram) {
        if (is_marked(datagram, query_mark, lan_query_bytes) && replies_.take(now))
            socket_->send(from, reply_);
    });
}

LanSearch::LanSearch(std::vector<Address> targets)
    : socket_(std::make_unique<DatagramSocket>(Address{})), targets_(std::move(targets)) {}

LanSearch::~LanSearch() = default;

void LanSearch::poll(Instant now) {
    constexpr std::size_t most_found = 32;
    if (now >= next_query_) {
        next_query_ = now + 1s;
        Bytes query(lan_query_bytes);
        std::ranges::copy(query_mark, query.begin());
        for (const Address target : targets_) socket_->send(target, query);
    }
    socket_->each_received([&](Address from, const Bytes& reply) {
        if (!is_marked(reply, reply_mark, name_at)) return;
        LanServer server{
            .address = {from.host,
                        static_cast<std::uint16_t>(reply[key_at - 2] | reply[key_at - 1] << 8)},
            .name = printable(std::string(reply.begin() + name_at, reply.end()), name_characters)};
        std::copy_n(&reply[key_at], server.key.size(), server.key.begin());
        const std::size_t index =
            std::ranges::find(found_, server.key, &LanServer::key) - found_.begin();
        if (index == most_found) return;
        found_.resize(std::max(found_.size(), index + 1));
        heard_at_.resize(found_.size());
        found_[index] = std::move(server);
        heard_at_[index] = now;
    });
    for (auto index = std::ssize(found_); index-- > 0;) {
        if (now - heard_at_[index] < 4s) continue;
        found_.erase(found_.begin() + index);
        heard_at_.erase(heard_at_.begin() + index);
    }
}

std::vector<Address> lan_broadcast_addresses() {
    std::vector<Address> addresses;
    for (const NetworkInterface& network : network_interfaces()) {
        addresses.push_back({network.host | ~network.netmask, lan_port});
    }
    return addresses;
}

}  // namespace lanekeep
