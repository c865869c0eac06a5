#include "client/replay/shelf.hpp"

#include <fmt/chrono.h>

#include <algorithm>

#include "client/replay/replay_format.hpp"
#include "shared/net/crypto.hpp"

namespace lanekeep {
namespace {

namespace fs = std::filesystem;

/// By when each was last written, as a name's local time can run backwards.
std::vector<FilePath> replays_in(std::initializer_list<FilePath> folders) {
    std::vector<FilePath> files;
    for (const FilePath& folder : folders)
        std::ranges::copy(entries_of(folder), std::back_inserter(files));
    std::erase_if(files, [](const FilePath& file) { return file.extension() != replay_extension; });
    return newest_first(files);
}

}  // namespace

bool Shelf::has_our_name(const FilePath& file) {
    constexpr std::string_view shape = "0000-00-00_00-00-00_0000";
    return std::ranges::equal(file.stem().string(), shape, [](char found, char wanted) {
        return wanted == '0' ? found >= '0' && found <= '9' : found == wanted;
    });
}

FilePath Shelf::make_room() const {
    fs::create_directories(recent_);
    std::size_t spared = 0;
    std::error_code ignored;
    for (const FilePath& file : replays_in({recent_})) {
        if (has_our_name(file) && ++spared >= most_recent) fs::remove(file, ignored);
    }
    FilePath file;
    while (file.empty() || fs::exists(file)) {
        file = recent_ / fmt::format("{:%Y-%m-%d_%H-%M-%S}_{:04}{}",
                                     fmt::localtime(std::time(nullptr)), random_number() % 10'000,
                                     replay_extension);
    }
    return file;
}

std::vector<FilePath> Shelf::files() const { return replays_in({recent_, kept_}); }

FilePath Shelf::set_kept(const FilePath& file, bool kept) const {
    FilePath moved = (kept ? kept_ : recent_) / file.filename();
    if (moved == file) return moved;
    if (fs::exists(moved)) throw std::runtime_error("there is already a file " + moved.string());
    fs::create_directories(moved.parent_path());
    fs::rename(file, moved);
    return moved;
}

}  // namespace lanekeep
