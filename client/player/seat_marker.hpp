#pragma once

#include "client/player/invite.hpp"
#include "shared/support/clock.hpp"

namespace lanekeep {

/// A file in the profile that names the room a window is in. The window keeps it fresh, and
/// removes it on its way out, so one that has gone stale is the trace of a crash.
class SeatMarker {
public:
    SeatMarker(const FilePath& profile_folder, const Invite& room);
    SeatMarker(const SeatMarker&) = delete;
    SeatMarker& operator=(const SeatMarker&) = delete;
    ~SeatMarker();

    void renew(Instant now);

    /// Removes a stale marker, and returns its room if that may still be kept.
    [[nodiscard]] static std::optional<Invite> take_abandoned(const FilePath& profile_folder);

private:
    FilePath file_;
    Instant renewed_at_;
};

}  // namespace lanekeep
