#pragma once

#include <bit>
#include <cstdint>
#include <utility>

#include "shared/protocol/malformed.hpp"
#include "shared/protocol/zigzag.hpp"
#include "shared/support/bytes.hpp"

namespace lanekeep {

// A writer and a reader with one interface, so that one function describes a format both ways:
// `bits` takes the value to write and returns the value written or read.

class BitWriter {
public:
    /// At most 32.
    std::uint32_t bits(std::uint32_t value, int count) {
        pending_ |= (value & ((std::uint64_t{1} << count) - 1)) << pending_count_;
        for (pending_count_ += count; pending_count_ >= 8; pending_count_ -= 8) {
            bytes_.push_back(pending_ & 0xff);
            pending_ >>= 8;
        }
        return value;
    }

    /// Pads the last byte, and starts afresh.
    [[nodiscard]] Bytes take() {
        bits(0, (8 - pending_count_) % 8);
        Bytes taken = bytes_;
        bytes_.clear();
        return taken;
    }

private:
    Bytes bytes_;
    std::uint64_t pending_ = 0;
    int pending_count_ = 0;
};

class BitReader {
public:
    explicit BitReader(ByteSpan bytes) : rest_(bytes) {}

    std::uint32_t bits(std::uint32_t /*ignored*/, int count) {
        for (; pending_count_ < count; pending_count_ += 8) {
            require(!rest_.empty());
            pending_ |= std::uint64_t{rest_.front()} << pending_count_;
            rest_ = rest_.subspan(1);
        }
        const auto value = static_cast<std::uint32_t>(pending_ & ((std::uint64_t{1} << count) - 1));
        pending_ >>= count;
        pending_count_ -= count;
        return value;
    }

    [[nodiscard]] bool at_end() const { return rest_.empty() && pending_ == 0; }

private:
    ByteSpan rest_;
    std::uint64_t pending_ = 0;
    int pending_count_ = 0;
};

bool code_flag(auto& coder, bool value) { return coder.bits(value ? 1 : 0, 1) != 0; }

/// One of `count` equally likely values.
template <class Value>
void code_below(auto& coder, Value& value, std::size_t count) {
    require(count > 0);
    const std::uint32_t coded =
        coder.bits(static_cast<std::uint32_t>(value), static_cast<int>(std::bit_width(count - 1)));
    require(coded < count);
    value = static_cast<Value>(coded);
}

/// One of `count` values, each costing a bit more than the one before.
template <class Value>
void code_ranked(auto& coder, Value& value, std::size_t count) {
    std::size_t rank = 0;
    while (rank + 1 < count && code_flag(coder, rank < static_cast<std::size_t>(value))) ++rank;
    value = static_cast<Value>(rank);
}

/// A number near `expected`: one bit if it is that, else its sign and size, then its digits.
template <class Integer>
void code_near(auto& coder, Integer& value, std::int64_t expected) {
    std::uint64_t offset = zigzag(std::int64_t{value} - expected);
    if (code_flag(coder, offset != 0)) {
        int digits = static_cast<int>(std::bit_width(offset | 1)) - 1;  // After the leading 1.
        if (code_flag(coder, digits >= 4)) {
            digits = 4 + static_cast<int>(coder.bits(digits - 4, 5));
        } else {
            digits = static_cast<int>(coder.bits(digits, 2));
        }
        require(digits <= 32);
        const std::uint64_t lead = std::uint64_t{1} << digits;
        offset = lead | coder.bits(static_cast<std::uint32_t>(offset & (lead - 1)), digits);
    } else {
        offset = 0;
    }
    const std::int64_t coded = expected + unzigzag(offset);
    require(std::in_range<Integer>(coded));
    value = static_cast<Integer>(coded);
}

}  // namespace lanekeep
