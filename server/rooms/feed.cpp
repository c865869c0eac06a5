#include "server/rooms/feed.hpp"

namespace lanekeep {
namespace {

constexpr std::size_t chunk_window_bytes = std::size_t{32} * 1024;
constexpr std::size_t max_backlog_bytes = 2 * chunk_window_bytes;
constexpr StepNumber max_steps_resent = 16;

}  // namespace

Steps steps_message(const SnapshotLog& log, StepNumber number) {
    return {number, log.step(number), log.step(number - 1)};
}

Feed::Feed(Connections& connections, PeerId peer, Instant now)
    : connections_(&connections), peer_(peer) {
    liveness_.heard(now);
}

void Feed::send_parcel(SharedBytes parcel) {
    parcel_bytes_ += parcel->size();
    parcels_.push_back(std::move(parcel));
    send_chunks();
}

void Feed::send_keyframe(SharedBytes parcel, StepNumber step) {
    keyframe_step_ = step;
    send_parcel(std::move(parcel));
}

void Feed::send_chunks() {
    while (!parcels_.empty() && connections_->backlog(peer_) < chunk_window_bytes) {
        const ByteSpan rest = ByteSpan(*parcels_.front()).subspan(first_parcel_sent_);
        const ByteSpan piece = rest.first(std::min(rest.size(), Chunk::max_bytes));
        const bool last = piece.size() == rest.size();
        send(Chunk{{piece.begin(), piece.end()}, last});
        parcel_bytes_ -= piece.size();
        first_parcel_sent_ = last ? 0 : first_parcel_sent_ + piece.size();
        if (last) parcels_.erase(parcels_.begin());
    }
}

bool Feed::answer(const Ack& ack, const SnapshotLog& log, Instant now) {
    if (ack.want == Ack::Want::nothing || !answers_.take(now)) return false;
    // A client that holds less than its keyframe has yet to receive it.
    if (ack.want == Ack::Want::sign_of_life || ack.held < keyframe_step_ || ack.held > log.newest()) {
        send(steps_message(log, log.newest()));
        return false;
    }
    if (ack.want == Ack::Want::keyframe || ack.held + 1 < log.oldest()) {
        return parcels_.empty() && keyframes_.take(now);
    }
    const StepNumber last = std::min(log.newest(), ack.held + max_steps_resent);
    for (StepNumber first = ack.held + 1; first <= last; first += 2) {
        send(steps_message(log, std::min(first + 1, last)));
    }
    return false;
}

std::optional<Goodbye> Feed::tend(Instant now) {
    if (liveness_.silent(now)) return Goodbye::timed_out;
    if (connections_->backlog(peer_) > max_backlog_bytes || parcel_bytes_ > max_parcel_bytes) {
        return Goodbye::too_slow;
    }
    if (liveness_.take_probe(now)) send(Probe{});
    send_chunks();
    return std::nullopt;
}

}  // namespace lanekeep
