#include "server/rooms/audience.hpp"

#include <utility>

namespace lanekeep {

Guest* Audience::find(PeerId peer) {
    const auto found =
        std::ranges::find(guests, peer, [](const Guest& guest) { return guest.feed.peer(); });
    return found != guests.end() ? &*found : nullptr;
}

Guest* Audience::find(Claim claim) {
    const auto found = std::ranges::find(guests, std::optional(claim), &Guest::claim);
    return found != guests.end() ? &*found : nullptr;
}

int Audience::spectators() const {
    return static_cast<int>(
        std::ranges::count_if(guests, [](const Guest& guest) { return !guest.claim; }));
}

void Audience::tell_all(const ToClient& message) {
    for (Guest& guest : guests) guest.feed.send(message);
}

void Audience::tell_side(SeatId of, const ToClient& message) {
    for (Guest& guest : guests) {
        if (!guest.opposes(of)) guest.feed.send(message);
    }
}

void Audience::publish(Instant now, bool for_keyframe) {
    Bytes step = log_.seal(for_keyframe);
    published_at_ = now;
    SharedBytes parcel;
    if (step.size() > Steps::max_step_bytes) {
        parcel = std::make_shared<Bytes>(encode(Parcel(LargeStep{log_.newest(), std::move(step)})));
    }
    const Steps pair = log_.newest_steps(1);
    for (Guest& guest : guests) {
        guest.feed.send_newest_steps(pair, log_, now);
        if (parcel) guest.feed.send_parcel(parcel);
    }
}

/// News goes out at most ten times a second. Without any, steps still confirm the time.
void Audience::publish_if_due(Instant now) {
    const bool playing = world_->phase() == Phase::playing;
    const Elapsed since = now - published_at_;
    const bool due = log_.has_news() ? !playing || since >= step_period
                                     : since >= (playing ? 2 * step_period : Liveness::heartbeat);
    if (due) publish(now);

    // Cursors keep to the steps' beat, so that they share a datagram whenever there is one.
    if (now - cursors_sent_at_ < step_period || (!due && since % step_period >= step_period / 2))
        return;
    for (Guest& mover : guests) {
        const auto cursor = std::exchange(mover.cursor, std::nullopt);
        if (!cursor) continue;
        cursors_sent_at_ = now;
        for (Guest& guest : guests) {
            if (&guest != &mover && guest.has_screen && !guest.opposes(cursor->seat))
                guest.feed.send(*cursor);
        }
    }
}

void Audience::send_keyframe(Guest& guest, Instant now) {
    if (!log_.allows_keyframe()) publish(now, true);
    const Keyframe keyframe{log_.newest(), matches_played_, world_->shared_setup(), log_.view()};
    guest.feed.send_keyframe(std::make_shared<Bytes>(encode(Parcel(keyframe))), keyframe.step);
}

void Audience::restart(Instant now) {
    // The skipped number keeps a client from applying the new match's steps to the old one.
    log_ = SnapshotLog(*world_, log_.newest() + 1);
    ++matches_played_;
    for (Guest& guest : guests) send_keyframe(guest, now);
}

}  // namespace lanekeep
