#pragma once

#include <array>
#include <bit>
#include <optional>
#include <vector>

#include "shared/protocol/range_coder.hpp"

namespace lanekeep {

/// Names a set of circumstances. Two that happen to share a name only predict each other badly.
using Context = std::uint32_t;

[[nodiscard]] constexpr Context context_of(auto... circumstances) {
    std::uint64_t hash = 1;
    ((hash =
          (std::rotl(hash, 29) ^ static_cast<std::uint32_t>(circumstances)) * 0x9e3779b97f4a7c15),
     ...);
    return static_cast<Context>(hash >> 32);
}

/// A value that has been seen, and how it fared the last three times that it was guessed.
struct Guess {
    static constexpr std::size_t records = 16;

    std::int32_t value : 28 = 0;  ///< A larger one is cut short, and so never guessed right.
    /// A bit for each time, set for a hit, behind a leading 1. 0 in an unused place.
    std::uint32_t record : 4 = 0;

    [[nodiscard]] bool is_hopeless() const { return record == 0 || record == records / 2; }
    /// From 0 for an unused place, by its share of hits.
    [[nodiscard]] int merit() const;
    void note(bool hit);
};

/// The values that one context has lately brought, roughly the likeliest first.
struct Habit {
    std::array<Guess, 3> guesses;

    void hit(std::int32_t value);
    void miss(std::int32_t value);
};

/// The habits of a match, which writer and readers learn alike.
class Habits {
public:
    /// Good until the next call.
    [[nodiscard]] Habit& operator[](Context context) {
        const Context key = context | 1;
        for (std::size_t probe = context >> 1; !slots_.empty(); ++probe) {
            Slot& slot = slots_[probe & (slots_.size() - 1)];
            if (slot.key == key) return slot.habit;
            if (slot.key == 0) break;
        }
        return add(key);
    }

private:
    /// In one flat table, as a server goes through thousands of these with a cold cache.
    struct Slot {
        Context key = 0;
        Habit habit;
    };

    Habit& add(Context key);
    Slot& free_slot_for(Context key);

    std::vector<Slot> slots_;  ///< A power of two, and never full.
    std::size_t count_ = 0;
};

/// What has been learnt of one kind of number.
class NumberOdds {
public:
    /// As one of the habit's guesses if it can be, or else through `spell_out`.
    std::int32_t code(RangeCoder& coder, std::int32_t value, Habit& habit, auto spell_out) {
        const auto guessed = guess(coder, value, habit);
        value = guessed ? *guessed : spell_out(value);
        habit.hit(value);
        return value;
    }

    std::int32_t code(RangeCoder& coder, std::int32_t value, Habit& habit) {
        return code(coder, value, habit, [&](std::int32_t rare) { return spell(coder, rare); });
    }

    /// Small and round numbers are the cheapest.
    std::int32_t spell(RangeCoder& coder, std::int32_t value);

private:
    std::optional<std::int32_t> guess(RangeCoder& coder, std::int32_t value, Habit& habit);

    std::array<Odds, Guess::records> first_guess_;
    Odds later_guess_;
    Odds zero_;
    Odds negative_;
    Odds odd_;
    std::array<Odds, 2> round_;
    std::array<Odds, 10> longer_;
};

}  // namespace lanekeep
