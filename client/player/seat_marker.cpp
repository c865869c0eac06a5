// seats/ROOM-ID holds "lanekeep-seat 1 TOKEN INVITE".
#include "client/player/seat_marker.hpp"

#include "client/player/profile.hpp"
#include "shared/protocol/liveness.hpp"

namespace lanekeep {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view heading = "lanekeep-seat 1 ";

std::optional<MarkedSeat> take_if_stale(const FilePath& file) try {
    const auto age = fs::file_time_type::clock::now() - fs::last_write_time(file);
    if (age < 1500ms) return std::nullopt;
    const std::string text = read_file(file, 1024);
    fs::remove(file);
    MarkedSeat seat;
    const std::size_t digits = 2 * seat.token.size();
    if (age > empty_room_kept_for || !text.starts_with(heading) ||
        !from_hex(text.substr(heading.size(), digits), seat.token)) {
        return std::nullopt;
    }
    seat.room = Invite::parse(text.substr(heading.size() + digits));
    return seat;
} catch (const std::exception&) {
    return std::nullopt;
}

}  // namespace

SeatMarker::SeatMarker(const FilePath& profile_folder, const MarkedSeat& seat)
    : file_(profile_folder / "seats" /
            (seat.room.room + '-' + to_hex(digest_of(seat.token)).substr(0, 8))) {
    try_to_remember([&] {
        write_private_file(file_,
                           std::string(heading) + to_hex(seat.token) + ' ' + seat.room.text());
    });
}

SeatMarker::~SeatMarker() {
    std::error_code ignored;
    fs::remove(file_, ignored);
}

void SeatMarker::renew(Instant now) {
    if (now - renewed_at_ < 250ms) return;
    renewed_at_ = now;
    std::error_code ignored;
    fs::last_write_time(file_, fs::file_time_type::clock::now(), ignored);
}

std::optional<MarkedSeat> SeatMarker::take_abandoned(const FilePath& profile_folder,
                                                     std::string_view room) {
    std::error_code missing;
    for (const fs::directory_entry& entry :
         fs::directory_iterator(profile_folder / "seats", missing)) {
        if (!entry.path().filename().string().starts_with(room)) continue;
        if (auto seat = take_if_stale(entry.path())) return seat;
    }
    return std::nullopt;
}

}  // namespace lanekeep
