#pragma once

#include <map>

#include "shared/net/enet_link.hpp"

namespace lanekeep {

/// Durations, to a tenth of a millisecond, in fixed space.
class Latencies {
public:
    void add(Elapsed sample);
    /// In milliseconds; 0 if it is empty.
    [[nodiscard]] double percentile(double share) const;

private:
    static constexpr Elapsed bucket = 100us;

    std::vector<std::uint32_t> counts_ = std::vector<std::uint32_t>(10s / bucket);
    std::uint64_t total_ = 0;
    Elapsed longest_{};
};

struct SwarmFigures {
    int wanted = 0;
    int seated = 0;   ///< Matches that have had both their bots.
    int matches = 0;  ///< Being played now.
    int won = 0;
    int lost = 0;
    std::optional<Elapsed> seated_after;
    Elapsed elapsed{};
    double cpu_seconds = 0;
    std::uint64_t commands = 0;
    std::uint64_t refused = 0;
    Latencies latency;  ///< From sending a command to seeing its effect.
    WireCount wire;
    int disconnects = 0;
    int mismatches = 0;
    std::map<Goodbye, int> failures;  ///< Bots that gave up, by their reason.

    [[nodiscard]] bool ok() const {
        return seated == wanted && disconnects == 0 && mismatches == 0 && failures.empty();
    }
    /// What went wrong, in a line.
    [[nodiscard]] std::string complaint() const;
    [[nodiscard]] std::string progress() const;
    [[nodiscard]] std::string table() const;
    [[nodiscard]] std::string json() const;
};

}  // namespace lanekeep
