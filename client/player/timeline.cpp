#include "client/player/timeline.hpp"

#include <algorithm>

namespace lanekeep {
namespace {

double in_ms(Elapsed elapsed) { return in_seconds(elapsed) * thousand; }

}  // namespace

Timeline::Timeline(const Keyframe& keyframe, Instant now)
    : Reel(keyframe),
      pace_(view().standing.pace()),
      clock_ms_(static_cast<double>(view().now())),
      server_ms_(clock_ms_),
      now_(now) {}

void Timeline::add(const Step& step, Instant now) {
    run_clock(now);
    Reel::add(step);
    for (const Change& change : step.changes) {
        if (const auto* standing = std::get_if<Standing>(&change)) pace_ = standing->pace();
    }
    // An early step proves the estimate slow; a late one is mostly the network's doing.
    const double late = server_ms_ - static_cast<double>(moment_of(newest_tick()));
    server_ms_ -= late < 0 || pace_ == 0 ? late : late * 0.05;
    lateness_ms_ = std::max(lateness_ms_ * 0.99, pace_ != 0 ? late / pace_ : 0);
}

void Timeline::run_clock(Instant now) {
    // The delays are in real time, so they span twice as much of a match at double speed.
    const double scale = std::max(pace_, 1);
    const double elapsed = scale * in_ms(std::max(now - now_, Elapsed{}));
    now_ = std::max(now, now_);
    const auto newest = static_cast<double>(moment_of(newest_tick()));
    const double earliest = newest - scale * most_delay;
    if (pace_ == 0) {
        clock_ms_ = std::min(std::max(clock_ms_, earliest) + elapsed, newest);
        return;
    }
    const double latest = newest + scale * longest_guess;
    server_ms_ = std::min(server_ms_ + elapsed, latest + scale * most_delay);
    // News can be a step's length old when it is sent, and later still on a bad link.
    const double delay = std::min<double>(least_delay + 20 + lateness_ms_, most_delay - 20);
    const double error = server_ms_ - scale * delay - (clock_ms_ + elapsed);
    clock_ms_ += elapsed + std::clamp(error, -0.15 * elapsed, 0.25 * elapsed);
    clock_ms_ = std::clamp(clock_ms_, earliest, latest);
}

}  // namespace lanekeep
