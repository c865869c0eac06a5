#pragma once

#include <ranges>
#include <span>

namespace lanekeep {

/// Asks for all of a range's memory at once, rather than waiting for it line by line.
void prefetch(const std::ranges::contiguous_range auto& range) {
    constexpr std::size_t cache_line = 64;
    const auto bytes = std::as_bytes(std::span(range));
    for (std::size_t offset = 0; offset < bytes.size(); offset += cache_line)
        __builtin_prefetch(&bytes[offset]);
}

}  // namespace lanekeep
