#pragma once

#include <ranges>
#include <span>
#include <vector>

namespace lanekeep {

/// As `push_back`, but it grows by a quarter rather than doubling: for what a server has thousands
/// of.
template <class Item>
Item& push_gently(std::vector<Item>& items, const Item& item) {
    if (items.size() == items.capacity()) items.reserve(items.size() + items.size() / 4 + 8);
    return items.emplace_back(item);
}

/// Asks for all of a range's memory at once, rather than waiting for it line by line.
void prefetch(const std::ranges::contiguous_range auto& range) {
    constexpr std::size_t cache_line = 64;
    const auto bytes = std::as_bytes(std::span(range));
    for (std::size_t offset = 0; offset < bytes.size(); offset += cache_line)
        __builtin_prefetch(&bytes[offset]);
}

}  // namespace lanekeep
