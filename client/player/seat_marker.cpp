#include "client/player/seat_marker.hpp"

#include "client/player/profile.hpp"
#include "shared/protocol/liveness.hpp"

namespace lanekeep {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view heading = "lanekeep-seat 1 ";

FilePath file_in(const FilePath& folder) { return folder / "seat"; }

}  // namespace

SeatMarker::SeatMarker(const FilePath& profile_folder, const Invite& room)
    : file_(file_in(profile_folder)) {
    try_to_remember([&] { write_private_file(file_, std::string(heading) + room.text()); });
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

std::optional<Invite> SeatMarker::take_abandoned(const FilePath& profile_folder) {
    const FilePath file = file_in(profile_folder);
    std::error_code missing;
    const fs::file_time_type renewed = fs::last_write_time(file, missing);
    if (missing) return std::nullopt;
    const auto age = fs::file_time_type::clock::now() - renewed;
    if (age < 1500ms) return std::nullopt;
    try {
        const std::string text = read_file(file, 1024);
        fs::remove(file);
        if (age > empty_room_kept_for || !text.starts_with(heading)) return std::nullopt;
        return Invite::parse(text.substr(heading.size()));
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

}  // namespace lanekeep
