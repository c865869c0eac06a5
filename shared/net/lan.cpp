// Query:  "LNKP?", then zeros up to 128 bytes
// Reply:  "LNKP!", the game's port (2), the server's key (32), its name
// Neither is authenticated: the key is only a claim until a handshake proves it.
#include "shared/net/lan.hpp"

#include <algorithm>

#include "shared/net/interfaces.hpp"
#include "shared/support/text.hpp"

namespace lanekeep {
namespace {

constexpr std::string_view query_mark = "LNKP?";
constexpr std::string_view reply_mark = "LNKP!";
constexpr std::size_t key_at = reply_mark.size() + 2;
constexpr std::size_t name_at = key_at + std::tuple_size_v<PublicKey>;
constexpr std::size_t name_characters = 20;
constexpr int most_at_once = 64;
static_assert(name_at + 4 * name_characters <= lan_query_bytes);

bool is_marked(ByteSpan datagram, std::string_view mark, std::size_t least_size) {
    return datagram.size() >= least_size && std::equal(mark.begin(), mark.end(), datagram.begin());
}

}  // namespace

LanBeacon::LanBeacon(const LanServer& server, Address listen)
    : socket_(listen, DatagramSocket::Use::shared), reply_(reply_mark.begin(), reply_mark.end()) {
    reply_.push_back(server.address.port & 0xff);
    reply_.push_back(server.address.port >> 8);
    std::ranges::copy(server.key, std::back_inserter(reply_));
    std::ranges::copy(printable(server.name, name_characters), std::back_inserter(reply_));
}

void LanBeacon::poll(Instant now) {
    socket_.each_received(most_at_once, [&](Address from, ByteSpan datagram) {
        if (is_marked(datagram, query_mark, lan_query_bytes) && replies_.take(now))
            socket_.send(from, reply_);
    });
}

LanSearch::LanSearch(std::vector<Address> targets)
    : socket_({}, DatagramSocket::Use::shared), targets_(std::move(targets)) {}

void LanSearch::poll(Instant now) {
    constexpr std::size_t most_found = 32;
    if (now >= next_query_) {
        next_query_ = now + 1s;
        Bytes query(lan_query_bytes);
        std::ranges::copy(query_mark, query.begin());
        for (const Address target : targets_) socket_.send(target, query);
    }
    socket_.each_received(most_at_once, [&](Address from, ByteSpan reply) {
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
