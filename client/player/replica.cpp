#include "client/player/replica.hpp"

#include <spdlog/spdlog.h>

namespace lanekeep {

Ack::Want Replica::want() const {
    if (diverged_) return Ack::Want::keyframe;
    return in_step_ && newest_known_ > held() ? Ack::Want::missing_steps : Ack::Want::nothing;
}

void Replica::await_keyframe() {
    in_step_ = diverged_ = false;
    newest_known_ = 0;
    waiting_.clear();
    waiting_bytes_ = 0;
}

bool Replica::take(Keyframe keyframe) {
    // Steps can overtake a keyframe, which then has nothing to add.
    if (in_step_ && keyframe.step <= held()) return false;
    state_ = std::move(keyframe);
    lore_ = {};
    in_step_ = true;
    diverged_ = false;
    while (!waiting_.empty() && waiting_.begin()->first <= held()) {
        waiting_bytes_ -= waiting_.extract(waiting_.begin()).mapped().size();
    }
    return true;
}

void Replica::take(Steps steps) {
    newest_known_ = std::max(newest_known_, steps.number);
    for (Bytes& step : steps.steps) keep(steps.number--, std::move(step));
}

void Replica::keep(StepNumber number, Bytes step) {
    if ((in_step_ && number <= held()) || waiting_.contains(number)) return;
    const bool full =
        waiting_.size() >= max_waiting_steps || waiting_bytes_ + step.size() > max_parcel_bytes;
    const bool next = in_step_ && number == held() + 1;
    if (full && !next) return;
    waiting_bytes_ += step.size();
    waiting_.emplace(number, std::move(step));
}

const Step* Replica::advance() {
    if (!in_step_) return nullptr;
    const auto next = waiting_.extract(held() + 1);
    if (!next) return nullptr;
    waiting_bytes_ -= next.mapped().size();

    step_.number = next.key();
    step_.changes.clear();
    step_.encoded = std::move(next.mapped());
    if (decode_step(*state_.setup, state_.view, lore_, step_.encoded, step_.changes) !=
        Decoded::fine) {
        spdlog::warn("out of step with the server at step {}; asking for a keyframe", step_.number);
        ++mismatches_;
        in_step_ = false;
        diverged_ = true;
        return nullptr;
    }
    state_.step = step_.number;
    return &step_;
}

}  // namespace lanekeep
