#include "server/rooms/feed.hpp"

#include "shared/protocol/brief_steps.hpp"

namespace lanekeep {
namespace {

constexpr std::size_t chunk_window_bytes = std::size_t{32} * 1024;
constexpr std::size_t max_backlog_bytes = 2 * chunk_window_bytes;
constexpr StepNumber max_steps_resent = 32;

}  // namespace

Feed::Feed(Connections& connections, PeerId peer, Instant now)
    : connections_(&connections), peer_(peer) {
    liveness_.heard(now);
}

/// A link that has lately lost two datagrams running gets more repeats.
void Feed::send_newest_steps(const Steps& pair, const SnapshotLog& log, Instant now) {
    if (now < lossy_until_) {
        send(log.newest_steps(4));
    } else if (auto brief = abbreviated(pair, heard_)) {
        connections_->send(peer_, Steps::channel, std::move(*brief));
    } else {
        send(pair);
    }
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

void Feed::send_art(ByteSpan art, std::size_t offset) {
    if (!art_left_) art_left_ = art.subspan(std::min(offset, art.size()));
    send_chunks();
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
    // Half a window, so that a parcel never waits long behind it.
    while (art_left_ && !art_left_->empty() && parcels_.empty() &&
           connections_->backlog(peer_) < chunk_window_bytes / 2) {
        const ByteSpan piece = art_left_->first(std::min(art_left_->size(), Chunk::max_bytes));
        send(ArtChunk{{piece.begin(), piece.end()}});
        art_left_ = art_left_->subspan(piece.size());
    }
}

bool Feed::answer(const Ack& ack, const SnapshotLog& log, Instant now) {
    heard_ = ack.heard;
    send_chunks();
    if (ack.want == Ack::Want::nothing || !answers_.take(now)) return false;
    // A client that holds less than its keyframe has yet to receive it.
    if (ack.want == Ack::Want::sign_of_life || ack.held < keyframe_step_ ||
        ack.held > log.newest()) {
        send_newest_steps(log.newest_steps(1), log, now);
        return false;
    }
    if (ack.want == Ack::Want::keyframe || ack.held + 1 < log.oldest()) {
        return parcels_.empty() && keyframes_.take(now);
    }
    lossy_until_ = now + 2min;
    for (StepNumber last = std::min(log.newest(), ack.held + max_steps_resent); last > ack.held;) {
        const Steps steps = log.steps(ack.held + 1, last);
        send(steps);
        last -= std::max<StepNumber>(steps.steps.size(), 1);
    }
    return false;
}

std::optional<Goodbye> Feed::tend(Instant now) {
    if (liveness_.silent(now)) return Goodbye::timed_out;
    if (parcel_bytes_ > max_parcel_bytes ||
        (backlog_checks_.take(now) && connections_->backlog(peer_) > max_backlog_bytes))
        return Goodbye::too_slow;
    if (liveness_.take_probe(now)) send(Probe{});
    send_chunks();
    return std::nullopt;
}

}  // namespace lanekeep
