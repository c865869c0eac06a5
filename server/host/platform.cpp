#include "server/host/platform.hpp"

#include <fmt/core.h>

#ifdef _WIN32
#include <winsock2.h>

#include <fstream>

#include "shared/net/crypto.hpp"
#else
#include <dirent.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include <csignal>
#endif

namespace lanekeep {

#ifdef _WIN32

std::string user_in_words() { return "this user"; }

/// A file takes the rights of its folder, and a user's own folders are private.
void guard_own_files() {}

FilePath AdminDoor::file_in(const FilePath& state) { return state / "admin.door"; }

void AdminDoor::make(const FilePath& state, const std::function<int(const AdminDoor&)>& bind) {
    Digest secret;
    fill_randomly(secret);
    const AdminDoor door{AF_INET, "127.0.0.1", 0, to_hex(secret)};
    write_private_file(file_in(state), fmt::format("{} {}", bind(door), door.secret));
}

AdminDoor AdminDoor::find(const FilePath& state) {
    AdminDoor door{AF_INET, "127.0.0.1"};
    std::ifstream(file_in(state)) >> door.port >> door.secret;
    return door;
}

#else

std::string user_in_words() { return fmt::format("uid {}", getuid()); }

void guard_own_files() {
    std::signal(SIGXFSZ, SIG_IGN);
    umask(S_IRWXG | S_IRWXO);
}

FilePath AdminDoor::file_in(const FilePath& state) { return state / "admin.sock"; }

void AdminDoor::make(const FilePath& state, const std::function<int(const AdminDoor&)>& bind) {
    std::filesystem::remove(file_in(state));
    bind(find(state));
}

AdminDoor AdminDoor::find(const FilePath& state) {
    AdminDoor door{AF_UNIX, file_in(state).string(), 1};
    // A socket's path has room for only about a hundred bytes, so a long one goes by way of its
    // folder.
    if (DIR* folder =
            door.host.size() >= sizeof(sockaddr_un::sun_path) ? opendir(state.c_str()) : nullptr) {
        door.keeps_it_open.reset(folder, closedir);
        door.host = file_in(fmt::format("/proc/self/fd/{}", dirfd(folder))).string();
    }
    return door;
}

#endif

}  // namespace lanekeep
