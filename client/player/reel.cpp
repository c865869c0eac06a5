#include "client/player/reel.hpp"

namespace lanekeep {

void Reel::add(const Step& step) {
    for (const Change& change : step.changes) {
        if (const auto* advance = std::get_if<Advance>(&change)) newest_tick_ += advance->ticks;
        queue_.push_back({change});
    }
    (queue_.empty() ? shown_step_ : queue_.back().ends_step) = step.number;
}

bool Reel::is_due(const Change& change, Moment moment) const {
    const auto* advance = std::get_if<Advance>(&change);
    return advance == nullptr || moment_of(view_.tick + advance->ticks) <= moment;
}

}  // namespace lanekeep
