#pragma once

#include <cstdint>

namespace lanekeep {

/// SplitMix64. The standard distributions differ between compilers; this does not.
struct Random {
    std::uint64_t state = 0;

    constexpr std::uint64_t next() {
        std::uint64_t mixed = state += 0x9e3779b97f4a7c15;
        mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
        return mixed ^ (mixed >> 31);
    }

    /// From 0 to `bound - 1`.
    constexpr int below(int bound) {
        return static_cast<int>(next() % static_cast<std::uint64_t>(bound));
    }

    constexpr bool percent(int chance) { return below(100) < chance; }

    void serialize(auto& archive) { archive(state); }
};

}  // namespace lanekeep
