#include "client/player/command_queue.hpp"

namespace lanekeep {

Ticket CommandQueue::push(const Command& command) {
    unsent_.push_back({++last_ticket_, command});
    return last_ticket_;
}

void CommandQueue::resume_after(Sequence last_received) {
    while (!in_flight_.empty() && in_flight_.back().sequence > last_received) {
        unsent_.push_front(in_flight_.back());
        in_flight_.pop_back();
    }
    // The coming keyframe shows them all, and a restarted server numbers its steps anew.
    for (Answer& answer : unshown_) answer.shown_by = 0;
    to_repeat_ = in_flight_.size();
    last_sequence_ = last_received;
}

std::optional<Order> CommandQueue::next_order() {
    if (to_repeat_ > 0) {
        const Entry& entry = in_flight_[in_flight_.size() - to_repeat_--];
        return Order{entry.sequence, entry.command};
    }
    const auto next = std::ranges::find_if(unsent_, [&](const Entry& entry) {
        return entry.ticket > held_up_to_ || !needs_play(entry.command);
    });
    if (next == unsent_.end() || in_flight_.size() == max_commands_in_flight) return std::nullopt;
    Entry& entry = in_flight_.emplace_back(*next);
    unsent_.erase(next);
    entry.sequence = ++last_sequence_;
    return Order{entry.sequence, entry.command};
}

bool CommandQueue::take(const Result& result) {
    if (in_flight_.size() == to_repeat_ || in_flight_.front().sequence != result.sequence)
        return false;
    const Entry& entry = in_flight_.front();
    unshown_.push_back({entry.ticket, entry.command, result.verdict, result.shown_by});
    in_flight_.pop_front();
    return true;
}

std::optional<Answer> CommandQueue::next_answer(StepNumber step) {
    if (unshown_.empty() || unshown_.front().shown_by > step) return std::nullopt;
    const Answer answer = unshown_.front();
    unshown_.pop_front();
    return answer;
}

}  // namespace lanekeep
