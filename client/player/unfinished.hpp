#pragma once

#include "client/player/profile.hpp"

namespace lanekeep {

/// A match on the player's own server that they can come back to. Each has a folder in the profile,
/// with that server's database and a note of the seat.
struct Unfinished {
    FilePath folder;
    std::string room;
    SeatToken token{};
    std::string title;
    bool for_friends = false;

    /// For a server that is about to start.
    [[nodiscard]] static FilePath new_folder(const Profile& profile);
    /// The one that was last played, if there is any.
    [[nodiscard]] static std::optional<Unfinished> latest(const Profile& profile);
    /// Makes it the latest. Only the last few are kept.
    void note() const;
    /// For one that would not open, so that it does not hide the others.
    static void put_last(const FilePath& folder);
};

}  // namespace lanekeep
