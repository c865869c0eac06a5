#pragma once

#include "shared/protocol/invite.hpp"
#include "shared/support/clock.hpp"

namespace lanekeep {

struct MarkedSeat {
    Invite room;
    SeatToken token{};

    bool operator==(const MarkedSeat&) const = default;
};

/// A file in the profile for each seat that a window has. The window keeps it fresh, and removes it
/// on its way out, so one that has gone stale is the trace of a crash.
class SeatMarker {
public:
    SeatMarker(const FilePath& profile_folder, const MarkedSeat& seat);
    SeatMarker(const SeatMarker&) = delete;
    SeatMarker& operator=(const SeatMarker&) = delete;
    ~SeatMarker();

    [[nodiscard]] const FilePath& file() const { return file_; }
    void renew(Instant now);

    /// Removes a stale marker, for `room` if one is named, and returns its seat if that may still
    /// be kept.
    [[nodiscard]] static std::optional<MarkedSeat> take_abandoned(const FilePath& profile_folder,
                                                                  std::string_view room = "");

private:
    FilePath file_;
    Instant renewed_at_;
};

}  // namespace lanekeep
