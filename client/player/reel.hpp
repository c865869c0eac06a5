#pragma once

#include <vector>

#include "shared/protocol/messages.hpp"

namespace lanekeep {

/// Steps that have come and are not yet shown, and the view as far as they have been.
class Reel {
public:
    explicit Reel(const Keyframe& start)
        : setup_(start.setup),
          view_(start.view),
          shown_step_(start.step),
          newest_tick_(view_.tick) {}

    void add(const Step& step);

    /// Applies all that has happened by `moment`. `on_change` sees each change just before that.
    void play_to(Moment moment, const auto& on_change) {
        auto unplayed = queue_.begin();
        for (; unplayed != queue_.end() && is_due(unplayed->change, moment); ++unplayed) {
            const Queued& next = *unplayed;
            on_change(next.change);
            apply(*setup_, view_, next.change);
            if (next.ends_step != 0) shown_step_ = next.ends_step;
        }
        queue_.erase(queue_.begin(), unplayed);
    }

    [[nodiscard]] const Setup& setup() const { return *setup_; }
    [[nodiscard]] const View& view() const { return view_; }
    [[nodiscard]] Tick newest_tick() const { return newest_tick_; }
    /// All of this step is in the view.
    [[nodiscard]] StepNumber shown_step() const { return shown_step_; }

private:
    struct Queued {
        Change change;
        StepNumber ends_step = 0;
    };

    [[nodiscard]] bool is_due(const Change& change, Moment moment) const;

    std::shared_ptr<const Setup> setup_;
    View view_;
    std::vector<Queued> queue_;  ///< A fraction of a second long, and so cheap to shift.
    StepNumber shown_step_;
    Tick newest_tick_;
};

}  // namespace lanekeep
