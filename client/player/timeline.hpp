#pragma once

#include "client/player/reel.hpp"
#include "shared/support/clock.hpp"

namespace lanekeep {

/// Plays steps back a little behind the server, at an even pace however they arrived.
class Timeline : private Reel {
public:
    static constexpr Duration least_delay = 100_ms;
    static constexpr Duration most_delay = 300_ms;
    static constexpr Duration longest_guess = 250_ms;  ///< Beyond the newest step.

    Timeline(const Keyframe& keyframe, Instant now);

    void add(const Step& step, Instant now);

    /// Moves the clock to `now`. `on_change` sees each change just before it is applied.
    void advance(Instant now, auto on_change) {
        run_clock(now);
        play_to(moment(), on_change);
    }

    /// Skips to the newest step.
    void run_out() {
        play_to(moment_of(newest_tick()), [](const Change&) {});
    }

    /// The moment to draw, which is mostly between two ticks.
    [[nodiscard]] Moment moment() const { return static_cast<Moment>(clock_ms_); }
    using Reel::newest_tick;
    using Reel::setup;
    using Reel::shown_step;
    using Reel::view;

private:
    void run_clock(Instant now);

    int pace_;  ///< Game time to real time, as of the newest step.
    double clock_ms_;
    double server_ms_;  ///< The server's time, as early as a step could tell of it.
    double lateness_ms_ = 0;
    Instant now_;
};

}  // namespace lanekeep
