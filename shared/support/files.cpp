#include "shared/support/files.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <optional>
#include <random>
#include <set>
#include <stdexcept>

#ifndef _WIN32
#include <sys/auxv.h>

#endif

namespace lanekeep {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(std::string_view action, const FilePath& file, std::string_view cause) {
    throw std::runtime_error(fmt::format("cannot {} {}: {}", action, file.string(), cause));
}

std::string last_error() { return std::generic_category().message(errno); }

FilePath shared_folder() {
#ifdef _WIN32
    return FilePath(_pgmptr).parent_path();
#else
    // Not /proc/self/exe, which a bare container lacks. No program here changes its folder.
    // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how the kernel hands it over.
    const FilePath program = fs::canonical(reinterpret_cast<const char*>(getauxval(AT_EXECFN)));
    const FilePath share = program.parent_path().parent_path() / "share";
    // The server's package has a copy of its own.
    const FilePath own = share / program.filename();
    return fs::is_directory(own) ? own : share / "lanekeep";
#endif
}

std::optional<FilePath> folder_named_by(const char* variable) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing here changes the environment.
    const char* value = std::getenv(variable);
    if (value == nullptr || *value == '\0') return std::nullopt;
    return value;
}

void replace_file(const FilePath& file, std::string_view content, bool for_owner_alone) {
    FilePath draft = file;
    draft += fmt::format(".{:08x}", std::random_device{}());
    std::ofstream stream(draft, std::ios::binary);
    if (!stream) fail("write", file, last_error());
    std::error_code error;
    if (for_owner_alone)
        fs::permissions(draft, fs::perms::owner_read | fs::perms::owner_write, error);
    if (!error) {
        stream << content;
        stream.close();
        if (!stream) error.assign(errno, std::generic_category());
    }
    if (!error) fs::rename(draft, file, error);
    if (!error) return;
    const std::string cause = error.message();
    fs::remove(draft, error);
    fail("write", file, cause);
}

}  // namespace

std::string read_file(const FilePath& file, std::size_t max_bytes) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(file, error);
    if (error) fail("read", file, error.message());
    if (size > max_bytes) {
        fail("read", file, fmt::format("it is larger than the limit of {} KiB", max_bytes / 1024));
    }
    std::string content(size, '\0');
    std::ifstream stream(file, std::ios::binary);
    if (!stream.read(content.data(), std::ssize(content))) fail("read", file, last_error());
    return content;
}

void write_file(const FilePath& file, std::string_view content) {
    replace_file(file, content, false);
}

void make_private_folder(const FilePath& folder) {
    std::error_code error;
    if (fs::create_directories(folder, error)) fs::permissions(folder, fs::perms::owner_all, error);
    if (error) fail("write", folder, error.message());
}

void write_private_file(const FilePath& file, std::string_view content) {
    make_private_folder(file.parent_path());
    replace_file(file, content, true);
}

std::vector<FilePath> newest_first(const std::vector<FilePath>& files) {
    std::set<std::pair<fs::file_time_type, FilePath>, std::greater<>> dated;
    for (const FilePath& file : files) {
        std::error_code missing;
        if (const auto written = fs::last_write_time(file, missing); !missing)
            dated.emplace(written, file);
    }
    std::vector<FilePath> sorted;
    sorted.reserve(dated.size());
    for (const auto& [written, file] : dated) sorted.push_back(file);
    return sorted;
}

std::vector<FilePath> entries_of(const FilePath& folder) {
    std::error_code missing;
    return {fs::directory_iterator(folder, missing), {}};
}

FilePath installed_folder(std::string_view name) {
    FilePath folder = shared_folder() / name;
    if (!fs::is_directory(folder)) {
        throw std::runtime_error(
            fmt::format("the game's data is missing: there is no folder {}", folder.string()));
    }
    return folder;
}

std::string with_home_expanded(const std::string& path) {
    const auto home = folder_named_by("HOME");
    return home && (path == "~" || path.starts_with("~/")) ? home->string() + path.substr(1) : path;
}

FilePath user_folder(std::string_view name) {
    if (const auto folder = folder_named_by("APPDATA")) return *folder / "Lanekeep" / name;
    if (const auto folder = folder_named_by("XDG_DATA_HOME")) return *folder / "lanekeep" / name;
    if (const auto home = folder_named_by("HOME")) return *home / ".local/share/lanekeep" / name;
    throw std::runtime_error(
        "there is no home folder to keep files in: set HOME, or name a folder");
}

}  // namespace lanekeep
