#include "client/player/unfinished.hpp"

#include <spdlog/spdlog.h>

#include "shared/support/json.hpp"
#include "shared/support/text.hpp"

namespace lanekeep {
namespace {

constexpr std::size_t most_unfinished = 5;
constexpr const char* note_name = "seat.json";

/// The newest first.
std::vector<FilePath> noted_folders(const FilePath& parent) {
    std::vector<FilePath> notes = entries_of(parent);
    for (FilePath& note : notes) note /= note_name;
    std::vector<FilePath> folders = newest_first(notes);
    for (FilePath& folder : folders) folder = folder.parent_path();
    return folders;
}

}  // namespace

FilePath Unfinished::new_folder(const Profile& profile) {
    return profile.folder() / "unfinished" / fmt::format("{:016x}", random_number());
}

std::optional<Unfinished> Unfinished::latest(const Profile& profile) {
    for (const FilePath& folder : noted_folders(profile.folder() / "unfinished")) {
        try {
            const JsonDocument document(read_file(folder / note_name, 4096));
            const Json::Value& root = document.root();
            Unfinished match{folder,
                             root["room"].asString(),
                             {},
                             printable(root["title"].asString(), 64),
                             root["forFriends"].asBool()};
            if (root["version"] == 1 && from_hex(root["token"].asString(), match.token))
                return match;
        } catch (const std::exception& error) {
            spdlog::debug("{} is passed over: {}", folder.string(), error.what());
        }
    }
    return std::nullopt;
}

void Unfinished::put_last(const FilePath& folder) {
    const std::vector<FilePath> folders = noted_folders(folder.parent_path());
    if (folders.empty()) return;
    std::error_code missing;
    const auto oldest = std::filesystem::last_write_time(folders.back() / note_name, missing);
    if (!missing) std::filesystem::last_write_time(folder / note_name, oldest - 1s, missing);
}

void Unfinished::note() const {
    Json::Value root;
    root["version"] = 1;
    root["room"] = room;
    root["token"] = to_hex(token);
    root["title"] = title;
    root["forFriends"] = for_friends;
    write_private_file(folder / note_name, indented_json(root));
    const std::vector<FilePath> folders = noted_folders(folder.parent_path());
    for (std::size_t index = most_unfinished; index < folders.size(); ++index)
        std::filesystem::remove_all(folders[index]);
}

}  // namespace lanekeep
