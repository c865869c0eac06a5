#include "shared/protocol/invite.hpp"

#include <charconv>
#include <stdexcept>

#include "shared/protocol/room_code.hpp"
#include "shared/support/text.hpp"

namespace lanekeep {
namespace {

constexpr std::string_view scheme = "lanekeep://";
constexpr std::string_view separators = "/ \t\r\n";

std::string_view take_while(std::string_view& text, std::string_view allowed) {
    const std::string_view taken = text.substr(0, text.find_first_not_of(allowed));
    text.remove_prefix(taken.size());
    return taken;
}

std::uint16_t port_from(std::string_view digits) {
    std::uint16_t port = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), port);
    if (port == 0) throw std::invalid_argument("The port must be a number from 1 to 65535.");
    return port;
}

/// A link is often copied with some of the message around it.
std::string_view link_within(std::string_view text) {
    constexpr std::string_view name = "lanekeep:/";
    const std::size_t start = text.find(name);
    if (start == std::string_view::npos) return text;
    text.remove_prefix(start + name.size());
    take_while(text, "/");
    for (std::size_t slash = 0; (slash = text.find('/', slash)) != std::string_view::npos;) {
        std::string_view part = text.substr(++slash);
        if (take_while(part, "0123456789abcdef").size() == 2 * sizeof(PublicKey))
            return text.substr(0, text.size() - part.size());
    }
    return text;
}

}  // namespace

Invite Invite::parse(std::string_view text) {
    const std::string lower = folded(trimmed(text));
    std::string_view rest = link_within(lower);

    Invite invite{.host = std::string(take_while(rest, "abcdefghijklmnopqrstuvwxyz0123456789.-_"))};
    if (trimmed(rest).starts_with(':')) {
        rest = trimmed(trimmed(rest).substr(1));
        if (!invite.host.empty()) invite.port = port_from(take_while(rest, "0123456789"));
    }
    const bool separated = rest.empty() || !take_while(rest, separators).empty();
    if (invite.host.empty() || invite.host.size() > 253 || !separated) {
        throw std::invalid_argument(
            "The server must be a name or an IPv4 address, such as example.org:7777.");
    }

    rest = rest.substr(0, rest.find_last_not_of(separators) + 1);
    const std::size_t last_part = rest.find_last_of(separators) + 1;
    if (constexpr std::size_t longer_than_a_code = 16;
        rest.size() - last_part > longer_than_a_code) {
        if (!from_hex(rest.substr(last_part), invite.key.emplace())) {
            throw std::invalid_argument("The invite is cut short or damaged. Copy it again.");
        }
        rest = rest.substr(0, last_part);
        rest = rest.substr(0, rest.find_last_not_of(separators) + 1);
    }
    if (rest.empty()) return invite;
    const auto room = parse_room_code(rest);
    if (!room) throw std::invalid_argument("A room code looks like FROG-7K42.");
    invite.room = *room;
    return invite;
}

std::string Invite::text() const {
    return std::string(scheme) + server() + (room.empty() ? "" : '/' + room) +
           (key ? '/' + to_hex(*key) : "");
}

}  // namespace lanekeep
