#pragma once

#include <memory>
#include <vector>

#include "server/match/snapshot_log.hpp"
#include "server/rooms/connections.hpp"
#include "server/rooms/offer.hpp"
#include "shared/protocol/liveness.hpp"
#include "shared/support/rate_limit.hpp"

namespace lanekeep {

/// Keeps one connection supplied with a match's log: parcels in paced chunks, and steps again
/// when they were lost.
class Feed {
public:
    Feed(Connections& connections, PeerId peer, Instant now);

    [[nodiscard]] PeerId peer() const { return peer_; }

    void send(const ToClient& message) { connections_->send(peer_, message); }
    /// `pair` is the newest with one repeat, which is what most get.
    void send_newest_steps(const Steps& pair, const SnapshotLog& log, Instant now);
    void send_parcel(SharedBytes parcel);
    void send_keyframe(SharedBytes parcel, StepNumber step);
    /// Once for each connection. `art` must outlive the feed.
    void send_art(ByteSpan art, std::size_t offset);

    [[nodiscard]] bool suspect(Instant now) const { return liveness_.suspect(now); }
    void heard(Instant now) { liveness_.heard(now); }
    /// Sends what it can from the log. True if only a keyframe will do.
    [[nodiscard]] bool answer(const Ack& ack, const SnapshotLog& log, Instant now);

    /// Probes and paces. Returns why the connection should end, if it should.
    [[nodiscard]] std::optional<Goodbye> tend(Instant now);

private:
    void send_chunks();

    Connections* connections_;
    PeerId peer_;
    Liveness liveness_;
    std::vector<SharedBytes> parcels_;
    std::size_t first_parcel_sent_ = 0;
    std::size_t parcel_bytes_ = 0;
    std::optional<ByteSpan> art_left_;
    StepNumber keyframe_step_ = 0;
    StepNumber heard_ = 0;
    Instant lossy_until_;
    RateLimit answers_{20, 20ms};
    RateLimit keyframes_{2, 1s};
    RateLimit backlog_checks_{1, 500ms};
};

}  // namespace lanekeep
