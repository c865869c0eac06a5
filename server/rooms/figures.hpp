#pragma once

#include <algorithm>
#include <array>

#include "shared/net/goodbye.hpp"
#include "shared/support/clock.hpp"

namespace lanekeep {

struct Histogram {
    static constexpr auto bounds =
        std::to_array<Elapsed>({100us, 250us, 1ms, 2500us, 5ms, 10ms, 25ms, 50ms, 250ms, 1s});

    std::array<std::uint64_t, bounds.size() + 1>
        counts{};  ///< Up to each bound, and beyond the last.
    Elapsed sum{};

    void add(Elapsed sample) {
        ++counts.at(std::ranges::lower_bound(bounds, sample) - bounds.begin());
        sum += sample;
    }
};

/// Counted since the server started.
struct ServerFigures {
    Histogram lateness;  ///< Of each room's tick.
    Histogram work;      ///< That it took, where the server is told to time it.
    std::uint64_t messages = 0;
    std::uint64_t rooms_opened = 0;
    std::uint64_t rooms_failed = 0;
    std::array<std::uint64_t, static_cast<std::size_t>(Goodbye::count)> goodbyes{};
};

}  // namespace lanekeep
