#pragma once

#include <functional>
#include <memory>

#include "shared/support/files.hpp"

namespace lanekeep {

// All that the dedicated server does otherwise on Windows.

[[nodiscard]] std::string user_in_words();

/// From now on new files are private, and one that may not grow counts as a full disk.
void guard_own_files();

/// Where a server takes admin commands, which only its own user can reach. That is a socket in the
/// state folder or, on Windows, a loopback port whose secret is in a file there.
struct AdminDoor {
    int family = 0;
    std::string host;
    int port = 0;
    std::string secret;
    std::shared_ptr<void> keeps_it_open;

    [[nodiscard]] static FilePath file_in(const FilePath& state);
    /// `bind` is given the door, and returns the port that it got.
    static void make(const FilePath& state, const std::function<int(const AdminDoor&)>& bind);
    [[nodiscard]] static AdminDoor find(const FilePath& state);
};

}  // namespace lanekeep
