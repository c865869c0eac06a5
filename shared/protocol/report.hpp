#pragma once

#include <array>
#include <vector>

#include "shared/net/link.hpp"
#include "shared/protocol/view.hpp"

namespace lanekeep {

/// What each seat did, and what broke through. It is sent when the match is over.
struct Report {
    static constexpr Channel channel = Channel::control;
    static constexpr std::size_t max_breach_kinds = 6;

    struct Tally {
        std::int32_t placed = 0;
        std::int32_t felled = 0;
        std::int64_t damage = 0;  ///< In hitpoints, and no more than the victims had.
        std::int64_t gold_collected = 0;
        std::int64_t gold_given = 0;

        void serialize(auto& archive) {
            archive(placed, felled, damage, gold_collected, gold_given);
        }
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
