#pragma once

#include <cstdint>
#include <utility>

#include "shared/support/bytes.hpp"

namespace lanekeep {

/// How often a choice has come out true, which it learns each time that it is coded.
class Odds {
public:
    static constexpr std::uint32_t certain = 1 << 16;

    [[nodiscard]] bool likelier() const { return of_true_ > certain / 2; }
    /// Of the likelier outcome, and never `certain`.
    [[nodiscard]] std::uint32_t chance() const {
        return likelier() ? of_true_ : certain - of_true_;
    }

    /// The mean of all outcomes at first, and later mostly of the recent ones.
    void learn(bool outcome) {
        constexpr int longest_memory = 250;
        const int gap = (outcome ? static_cast<int>(certain) - 1 : 1) - of_true_;
        // Dividing by a constant is much quicker, and is nearly always what is done.
        of_true_ += seen_ == longest_memory ? gap / longest_memory : 2 * gap / (2 * seen_++ + 3);
    }

private:
    std::uint16_t of_true_ = certain / 2;
    std::uint16_t seen_ = 0;
};

/// A binary arithmetic coder. It writes and reads through the same calls, so that one function
/// describes a format both ways: each takes the value to write, and returns that written or read.
///
/// The likelier outcome takes the low end of the range, and zeros at the end are left off. So what
/// goes wholly as expected takes no bytes at all.
class RangeCoder {
public:
    /// Writes.
    RangeCoder() = default;
    /// Reads. Any bytes are the code of something.
    explicit RangeCoder(ByteSpan bytes) : reading_(true), unread_(bytes) {
        for (int count = 0; count < 4; ++count) read_byte();
    }

    [[nodiscard]] bool reading() const { return reading_; }

    bool flag(bool value, Odds& odds) {
        const bool outcome = choose(value == odds.likelier(), odds.chance()) == odds.likelier();
        odds.learn(outcome);
        return outcome;
    }

    /// The lowest `count`, each as likely to be set as not.
    std::uint32_t bits(std::uint32_t value, int count) {
        std::uint32_t coded = 0;
        while (count-- > 0)
            coded = 2 * coded + (choose(((value >> count) & 1) == 0, Odds::certain / 2) ? 0 : 1);
        return coded;
    }

    /// Ends the code with the shortest number in its range, and starts afresh.
    [[nodiscard]] Bytes take() {
        Bytes taken = std::move(written_);
        if (low_ != 0) taken.push_back(high_ >> 24);
        while (!taken.empty() && taken.back() == 0) taken.pop_back();
        *this = {};
        return taken;
    }

private:
    bool choose(bool lower, std::uint32_t chance) {
        const auto middle =
            low_ + static_cast<std::uint32_t>(std::uint64_t{high_ - low_} * chance / Odds::certain);
        if (reading_) lower = code_ <= middle;
        if (lower) {
            high_ = middle;
        } else {
            low_ = middle + 1;
        }
        for (; low_ >> 24 == high_ >> 24; low_ <<= 8, high_ = high_ << 8 | 0xff) {
            if (reading_) {
                read_byte();
            } else {
                written_.push_back(low_ >> 24);
            }
        }
        return lower;
    }

    void read_byte() {
        code_ <<= 8;
        if (unread_.empty()) return;
        code_ |= unread_.front();
        unread_ = unread_.subspan(1);
    }

    bool reading_ = false;
    std::uint32_t low_ = 0;
    std::uint32_t high_ = 0xffff'ffff;
    std::uint32_t code_ = 0;
    ByteSpan unread_;
    Bytes written_;
};

}  // namespace lanekeep
