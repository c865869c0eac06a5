#include "client/player/timeline.hpp"

#include <algorithm>

namespace lanekeep {
namespace {

double in_ms(Elapsed elapsed) { return in_seconds(elapsed) * thousand; }

}  // namespace

Timeline::Timeline(const Keyframe& keyframe, Instant now)
    : setup_(keyframe.setup),
      view_(keyframe.view),
      shown_step_(keyframe.step),
      newest_tick_(view_.tick),
      running_(view_.phase() == Phase::playing),
      clock_ms_(static_cast<double>(view_.now())),
      server_ms_(clock_ms_),
      now_(now) {}

void Timeline::add(const Step& step, Instant now) {
    run_clock(now);
    for (const Change& change : step.changes) {
        if (const auto* advance = std::get_if<Advance>(&change)) newest_tick_ += advance->ticks;
        if (const auto* standing = std::get_if<Standing>(&change)) {
            running_ = standing->phase == Phase::playing;
        }
        queue_.push_back({change});
    }
    if (queue_.empty()) {
        shown_step_ = step.number;
    } else {
        queue_.back().ends_step = step.number;
    }

    // An early step proves the estimate slow; a late one is mostly the network's doing.
    const double late = server_ms_ - static_cast<double>(moment_of(newest_tick_));
    server_ms_ -= late < 0 || !running_ ? late : late * 0.05;
    lateness_ms_ = std::max(lateness_ms_ * 0.99, running_ ? late : 0);
}

void Timeline::run_clock(Instant now) {
    const double elapsed = in_ms(std::max(now - now_, Elapsed{}));
    now_ = std::max(now, now_);
    const auto newest = static_cast<double>(moment_of(newest_tick_));
    if (!running_) {
        clock_ms_ = std::min(std::max(clock_ms_, newest - most_delay) + elapsed, newest);
        return;
    }
    server_ms_ = std::min(server_ms_ + elapsed, newest + most_delay + longest_guess);
    // News can be a step's length old when it is sent, and later still on a bad link.
    const double delay = std::clamp<double>(120 + lateness_ms_, least_delay, most_delay - 20);
    const double error = server_ms_ - delay - (clock_ms_ + elapsed);
    clock_ms_ += elapsed + std::clamp(error, -0.15 * elapsed, 0.25 * elapsed);
    clock_ms_ = std::clamp(clock_ms_, newest - most_delay, newest + longest_guess);
}

bool Timeline::is_due(const Change& change) const {
    const auto* advance = std::get_if<Advance>(&change);
    return advance == nullptr || moment_of(view_.tick + advance->ticks) <= moment();
}

}  // namespace lanekeep
