#include "server/match/snapshot_log.hpp"

#include <utility>

namespace lanekeep {

SnapshotLog::SnapshotLog(const Battlefield& world, StepNumber newest)
    : encoder_(world.shared_setup(), world.view()),
      tick_(world.tick),
      turn_(world.turn()),
      newest_(newest) {}

void SnapshotLog::record(const Battlefield& world) {
    const View& known = encoder_.view();
    tick_ = world.tick;

    for (auto born = std::ranges::upper_bound(world.entities, known.last_id, {}, &Seen::id);
         born != world.entities.end(); ++born) {
        add(Appearance{static_cast<const Seen&>(*born), born->source, born->target});
    }
    if (std::exchange(turn_, world.turn()) != world.turn()) {
        for (const Cue& cue : world.cues()) add(cue);
    }

    // Newest first: an arrow then goes before the one that it killed, and readers shift little.
    removals_.assign(world.removals().begin(), world.removals().end());
    std::ranges::sort(removals_, std::greater{}, &Removal::id);
    for (const Removal& removal : removals_) {
        if (known.find(removal.id) != nullptr) add(removal);
    }

    for (std::size_t slot = 0; slot < world.entities.size(); ++slot) {
        const Seen& entity = world.entities[slot];
        if (entity != known.entities[slot]) add(Update{entity});
    }
    for (std::size_t seat = 0; seat < world.seats.size(); ++seat) {
        if (seat < known.seats.size() && world.seats[seat] == known.seats[seat]) continue;
        add(SeatChange{static_cast<SeatId>(seat), world.seats[seat]});
    }
    if (world.standing != known.standing) add(world.standing);
}

void SnapshotLog::add(Change change) {
    catch_up();
    encoder_.add(std::move(change));
    has_news_ = true;
}

void SnapshotLog::catch_up() {
    if (const Tick ticks = tick_ - encoder_.view().tick; ticks > 0) encoder_.add(Advance{ticks});
}

Bytes SnapshotLog::seal(bool for_keyframe) {
    catch_up();
    Bytes step = encoder_.finish_step(
        {.checksum = ++newest_ % steps_per_checksum == 0, .forget = for_keyframe});
    has_news_ = false;

    const bool fits = step.size() <= Steps::max_step_bytes;
    if (fits) ring_.insert(ring_.end(), step.begin(), step.end());
    entries_.push_back({static_cast<std::uint16_t>(fits ? step.size() : 0), fits});
    while (ring_.size() + entries_.size() * sizeof(Entry) > capacity_bytes) {
        ring_.erase(ring_.begin(), ring_.begin() + entries_.front().size);
        entries_.pop_front();
    }
    return step;
}

StepNumber SnapshotLog::oldest() const {
    return newest_ + 1 - static_cast<StepNumber>(entries_.size());
}

Steps SnapshotLog::steps(StepNumber first, StepNumber last) const {
    constexpr std::size_t size_prefix = 2;
    std::size_t room = 2 * (Steps::max_step_bytes + size_prefix);
    Steps message{.number = last};
    message.steps.reserve(2);
    auto end = ring_.end();
    StepNumber number = newest_;
    for (auto entry = entries_.rbegin(); entry != entries_.rend() && number >= first;
         ++entry, --number) {
        if (number <= last) {
            if (!entry->kept || entry->size + size_prefix > room) break;
            room -= entry->size + size_prefix;
            message.steps.emplace_back(end - entry->size, end);
        }
        end -= entry->size;
    }
    return message;
}

}  // namespace lanekeep
