#pragma once

#include <deque>
#include <optional>

#include "shared/protocol/messages.hpp"

namespace lanekeep {

/// Plays steps back a little behind the server, at an even pace however they arrived.
class Timeline {
public:
    static constexpr Duration least_delay = 100_ms;
    static constexpr Duration most_delay = 300_ms;
    static constexpr Duration longest_guess = 250_ms;  ///< Beyond the newest step.

    Timeline(const Keyframe& keyframe, Instant now);

    void add(const Step& step, Instant now);

    /// Moves the clock to `now`. `on_change` sees each change just before it is applied.
    void advance(Instant now, auto on_change) {
        run_clock(now);
        for (; !queue_.empty() && is_due(queue_.front().change); queue_.pop_front()) {
            const Queued& next = queue_.front();
            on_change(next.change);
            apply(*setup_, view_, next.change);
            if (next.ends_step != 0) shown_step_ = next.ends_step;
        }
    }

    [[nodiscard]] const Setup& setup() const { return *setup_; }
    [[nodiscard]] const View& view() const { return view_; }
    /// The moment to draw, which is mostly between two ticks.
    [[nodiscard]] Moment moment() const { return static_cast<Moment>(clock_ms_); }
    [[nodiscard]] Tick newest_tick() const { return newest_tick_; }
    /// All of this step is in the view.
    [[nodiscard]] StepNumber shown_step() const { return shown_step_; }

private:
    struct Queued {
        Change change;
        StepNumber ends_step = 0;
    };

    void run_clock(Instant now);
    [[nodiscard]] bool is_due(const Change& change) const;

    std::shared_ptr<const Setup> setup_;
    View view_;
    std::deque<Queued> queue_;
    StepNumber shown_step_;
    Tick newest_tick_;
    int pace_;  ///< Game time to real time, as of the newest step.
    double clock_ms_;
    double server_ms_;  ///< The server's time, as early as a step could tell of it.
    double lateness_ms_ = 0;
    Instant now_;
};

}  // namespace lanekeep
