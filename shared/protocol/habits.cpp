#include "shared/protocol/habits.hpp"

#include <algorithm>

#include "shared/content/field.hpp"

namespace lanekeep {

int Guess::merit() const {
    if (record == 0) return 0;
    const int hits = std::popcount(std::uint32_t{record}) - 1;
    const int times = std::bit_width(std::uint32_t{record}) - 1;
    return 60 * (hits + 1) / (times + 2);
}

void Guess::note(bool hit) {
    const unsigned longer = 2U * record + (hit ? 1 : 0);
    record = longer < records ? longer : longer % (records / 2) + records / 2;
}

void Habit::hit(std::int32_t value) {
    auto* guess = std::ranges::find_if(
        guesses, [&](const Guess& one) { return one.record != 0 && one.value == value; });
    if (guess != guesses.end()) {
        guess->note(true);
    } else {
        guess = std::ranges::min_element(guesses, {}, &Guess::merit);
        *guess = {value, 1};
    }
    for (; guess != guesses.begin() && guess->merit() > (guess - 1)->merit(); --guess)
        std::swap(*guess, *(guess - 1));
}

void Habit::miss(std::int32_t value) {
    for (Guess& guess : guesses) {
        if (guess.record != 0 && guess.value == value) guess.note(false);
    }
}

Habit& Habits::add(Context key) {
    constexpr std::size_t most = 448;  // Fills 512 slots, which is 8 KiB.
    if (count_ == most) *this = {};
    if (8 * ++count_ > 7 * slots_.size()) {
        const std::size_t size = std::max<std::size_t>(2 * slots_.size(), 32);
        for (const Slot& old : std::exchange(slots_, std::vector<Slot>(size))) {
            if (old.key != 0) free_slot_for(old.key) = old;
        }
    }
    return (free_slot_for(key) = {key}).habit;
}

Habits::Slot& Habits::free_slot_for(Context key) {
    std::size_t probe = key >> 1;
    while (slots_[probe & (slots_.size() - 1)].key != 0) ++probe;
    return slots_[probe & (slots_.size() - 1)];
}

std::optional<std::int32_t> NumberOdds::guess(RangeCoder& coder, std::int32_t value, Habit& habit) {
    for (Guess& guess : habit.guesses) {
        if (guess.record == 0) break;
        Odds& odds = &guess == habit.guesses.data() ? first_guess_[guess.record] : later_guess_;
        if (coder.flag(value == guess.value, odds)) return std::int32_t{guess.value};
        guess.note(false);
    }
    return std::nullopt;
}

/// Its sign, the unit that it is a multiple of, its length and its digits. Sums wrap, so that
/// whatever is read is a number.
std::int32_t NumberOdds::spell(RangeCoder& coder, std::int32_t value) {
    if (coder.flag(value == 0, zero_)) return 0;
    const bool negative = coder.flag(value < 0, negative_);
    auto size = static_cast<std::uint32_t>(std::abs(std::int64_t{value}));

    std::uint32_t unit = 1;
    if (coder.flag(size % thousand == 0, round_[0]))
        unit = coder.flag(size % (cell_size / 2) == 0, round_[1]) ? cell_size / 2 : thousand;
    size /= unit;

    int digits = 0;  // After the leading 1.
    while (digits < 31 && coder.flag(size >> digits > 1,
                                     longer_[std::min<std::size_t>(digits, longer_.size() - 1)]))
        ++digits;
    std::uint32_t coded = 1U << digits;
    if (digits > 0) {
        coded |= coder.bits(size >> 1, digits - 1) << 1;
        coded |= coder.flag(size % 2 != 0, odd_) ? 1 : 0;
    }
    coded *= unit;
    return static_cast<std::int32_t>(negative ? 0 - coded : coded);
}

}  // namespace lanekeep
