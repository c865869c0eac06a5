#include "client/replay/playhead.hpp"

#include <algorithm>

namespace lanekeep {

Playhead::Playhead(const Replay& replay)
    : replay_(&replay), reel_(Keyframe{}), moment_(replay.start()) {
    seek(moment_);
}

void Playhead::start_from(std::size_t mark) {
    mark_ = mark;
    decoded_ = replay_->marks()[mark];
    reel_ = Reel({.setup = replay_->setup(), .view = decoded_.view});
}

void Playhead::seek(Moment moment) {
    moment_ = std::clamp(moment, replay_->start(), replay_->end());
    const auto& marks = replay_->marks();
    const auto later = std::ranges::upper_bound(
        marks, moment_, {}, [](const Replay::Mark& mark) { return mark.view.now(); });
    start_from(later - marks.begin() - 1);
    play_to(moment_, {});
}

bool Playhead::has_next_step() {
    const auto& marks = replay_->marks();
    while (decoded_.next_step == replay_->end_of(mark_)) {
        if (mark_ + 1 == marks.size() || marks[mark_ + 1].follows_gap) return false;
        ++mark_;
    }
    return true;
}

void Playhead::play_to(Moment moment, const Observer& observer) {
    constexpr Duration foresight = 200_ms;
    moment_ = std::clamp(moment, moment_, replay_->end());
    const auto& marks = replay_->marks();
    Step step;
    while (true) {
        reel_.play_to(moment_, observer.on_change);
        if (decoded_.view.now() > moment_ + foresight) return;
        if (has_next_step()) {
            const Tick begins = decoded_.view.tick;
            replay_->decode_next(decoded_, step);
            observer.on_step(step, begins);
            reel_.add(step);
        } else if (mark_ + 1 < marks.size() && marks[mark_ + 1].view.now() <= moment_) {
            start_from(mark_ + 1);
        } else {
            return;
        }
    }
}

}  // namespace lanekeep
