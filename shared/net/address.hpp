#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>

namespace lanekeep {

constexpr std::uint16_t default_port = 7777;

struct Address {
    std::uint32_t host = 0;  ///< IPv4, in network byte order.
    std::uint16_t port = 0;

    auto operator<=>(const Address&) const = default;
};

/// 127.0.0.1.
[[nodiscard]] Address loopback(std::uint16_t port);

/// May block for as long as the system's name look-up does.
[[nodiscard]] std::optional<Address> resolve(const std::string& host, std::uint16_t port);

[[nodiscard]] std::string host_text(Address address);

/// Of four numbers with dots between, and nothing else.
[[nodiscard]] std::optional<std::uint32_t> host_in(const std::string& text);

}  // namespace lanekeep
