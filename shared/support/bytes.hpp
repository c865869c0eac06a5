#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace lanekeep {

using Bytes = std::vector<std::uint8_t>;
using ByteSpan = std::span<const std::uint8_t>;

/// FNV-1a. It detects accidents, not attacks.
[[nodiscard]] constexpr std::uint64_t hash_bytes(ByteSpan bytes) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const std::uint8_t byte : bytes) hash = (hash ^ byte) * 0x100000001b3;
    return hash;
}

}  // namespace lanekeep
