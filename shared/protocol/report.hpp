#pragma once

#include <array>
#include <vector>

#include "shared/protocol/view.hpp"

namespace lanekeep {

/// What each seat did, and what broke through. It is sent when the match is over.
struct Report {
    static constexpr std::size_t max_breach_kinds = 6;

    /// What the defenders from one card did. Hitpoints count up to what the victim had.
    struct CardTally {
        TypeId type = 0;
        std::int32_t placed = 0;
        std::int64_t damage = 0;
        std::int64_t damage_taken = 0;
        std::int64_t gold_made = 0;  ///< And collected.

        CardTally& operator+=(const CardTally& more) {
            placed += more.placed;
            damage += more.damage;
            damage_taken += more.damage_taken;
            gold_made += more.gold_made;
            return *this;
        }

        void serialize(auto& archive) { archive(type, placed, damage, damage_taken, gold_made); }
    };

    struct Tally {
        std::vector<CardTally> cards;  ///< In the order of their first use.
        std::int32_t felled = 0;
        std::int64_t gold_collected = 0;
        std::int64_t gold_given = 0;

        template <class Number>
        [[nodiscard]] std::int64_t sum_of(Number CardTally::* figure) const {
            std::uint64_t sum = 0;  // Wraps, whatever a server sends.
            for (const CardTally& card : cards) sum += card.*figure;
            return static_cast<std::int64_t>(sum);
        }

        void serialize(auto& archive) { archive(cards, felled, gold_collected, gold_given); }
    };

    struct Breach {
        TypeId type = 0;
        std::int32_t count = 0;

        void serialize(auto& archive) { archive(type, count); }
    };

    std::array<Tally, max_seats> tallies;
    std::vector<Breach> breaches;  ///< The first kinds to get through.

    void note_breach(TypeId type) {
        const auto known = std::ranges::find(breaches, type, &Breach::type);
        if (known != breaches.end()) {
            ++known->count;
        } else if (breaches.size() < max_breach_kinds) {
            breaches.push_back({type, 1});
        }
    }

    void serialize(auto& archive) { archive(tallies, breaches); }
};

}  // namespace lanekeep
