#pragma once

#include <algorithm>
#include <limits>
#include <span>
#include <vector>

#include "server/world/entity.hpp"

namespace lanekeep {

constexpr Slot swept = std::numeric_limits<Slot>::max();

/// Every component of one kind, in the order of their entities.
template <class Component>
struct Pool {
    struct Entry {
        Slot slot = 0;
        Component state;

        void serialize(auto& archive) { archive(slot, state); }
    };

    std::vector<Entry> entries;

    /// Replaces the entity's component, if it has one.
    void put(Slot slot, const Component& state) {
        const auto next = std::ranges::lower_bound(entries, slot, {}, &Entry::slot);
        if (next != entries.end() && next->slot == slot) {
            next->state = state;
        } else {
            entries.insert(next, {slot, state});
        }
    }

    [[nodiscard]] Component* find(Slot slot) {
        const auto found = std::ranges::lower_bound(entries, slot, {}, &Entry::slot);
        return found != entries.end() && found->slot == slot ? &found->state : nullptr;
    }

    /// Follows the entities to their slots after a sweep.
    void renumber(std::span<const Slot> new_slots) {
        auto kept = entries.begin();
        for (const Entry& entry : entries) {
            const Slot slot = new_slots[entry.slot];
            if (slot != swept) *kept++ = {slot, entry.state};
        }
        entries.erase(kept, entries.end());
    }

    void serialize(auto& archive) { archive(entries); }
};

}  // namespace lanekeep
