#pragma once

#include "shared/support/clock.hpp"

namespace lanekeep {

/// How long a room waits for a player to come back, and so how long it is worth trying.
constexpr Elapsed empty_room_kept_for = 10min;

/// Tells a silent link from a lossy one. Each side speaks at least every `heartbeat`; when a beat
/// is missed the other probes quickly, and only if every probe goes unanswered is the link silent.
class Liveness {
public:
    static constexpr Elapsed heartbeat = 500ms;
    static constexpr Elapsed suspect_after = 700ms;
    static constexpr Elapsed probe_interval = 50ms;
    static constexpr Elapsed silent_after = 2800ms;

    void heard(Instant now) { heard_at_ = now; }

    [[nodiscard]] bool suspect(Instant now) const { return now - heard_at_ >= suspect_after; }
    /// Long enough to look for another way through, as after a change of address.
    [[nodiscard]] bool doubtful(Instant now) const { return now - heard_at_ >= 1200ms; }
    [[nodiscard]] bool silent(Instant now) const { return now - heard_at_ >= silent_after; }

    /// True when a probe should be sent now.
    bool take_probe(Instant now) {
        if (!suspect(now) || now - probed_at_ < probe_interval) return false;
        probed_at_ = now;
        return true;
    }

private:
    Instant heard_at_;
    Instant probed_at_;
};

}  // namespace lanekeep
