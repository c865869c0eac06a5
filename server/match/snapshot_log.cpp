#include "server/match/snapshot_log.hpp"

#include <numeric>

namespace lanekeep {

SnapshotLog::SnapshotLog(const Battlefield& world, StepNumber newest)
    : encoder_(world.shared_setup(), world.view()), tick_(world.tick), newest_(newest) {}

void SnapshotLog::record(const Battlefield& world) {
    const View& known = encoder_.view();
    tick_ = world.tick;

    for (auto born = std::ranges::upper_bound(world.entities, known.last_id, {}, &Seen::id);
         born != world.entities.end(); ++born) {
        add(Appearance{static_cast<const Seen&>(*born), born->source});
    }
    for (const Cue& cue : world.cues()) add(cue);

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

Bytes SnapshotLog::seal() {
    catch_up();
    Bytes step = encoder_.finish_step(++newest_ % steps_per_checksum == 0);
    has_news_ = false;

    const bool fits = step.size() <= Steps::max_step_bytes;
    if (fits) ring_.insert(ring_.end(), step.begin(), step.end());
    sizes_.push_back(fits ? static_cast<std::uint16_t>(step.size()) : 0);
    while (ring_.size() + sizes_.size() * sizeof(std::uint16_t) > capacity_bytes) {
        ring_.erase(ring_.begin(), ring_.begin() + sizes_.front());
        sizes_.pop_front();
    }
    return step;
}

StepNumber SnapshotLog::oldest() const {
    return newest_ + 1 - static_cast<StepNumber>(sizes_.size());
}

Bytes SnapshotLog::step(StepNumber number) const {
    if (number < oldest() || number > newest_) return {};
    const auto size = sizes_.end() - (newest_ - number + 1);
    const auto start = ring_.end() - std::accumulate(size, sizes_.end(), std::ptrdiff_t{0});
    return {start, start + *size};
}

}  // namespace lanekeep
