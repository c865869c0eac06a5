#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace lanekeep {

using FilePath = std::filesystem::path;

/// Throws, naming the file and the cause, if it cannot be read or is larger than `max_bytes`.
[[nodiscard]] std::string read_file(const FilePath& file, std::size_t max_bytes);

/// Replaces `file` in one move. Throws, naming the file and the cause, if it cannot.
void write_file(const FilePath& file, std::string_view content);

/// If it is not there, it is made for its owner alone. Throws if it cannot be.
void make_private_folder(const FilePath& folder);

/// Replaces `file` in one move with one that only its owner can read, making its folder if needed.
void write_private_file(const FilePath& file, std::string_view content);

/// A folder of the installation, such as "data", found from the program's own location.
/// Throws if it is missing.
[[nodiscard]] FilePath installed_folder(std::string_view name);

/// Where this user's files of one kind ("profile", "server") live by default.
[[nodiscard]] FilePath user_folder(std::string_view name);

/// Those of `files` that exist, by when each was last written.
[[nodiscard]] std::vector<FilePath> newest_first(const std::vector<FilePath>& files);
/// Nothing, if there is no such folder.
[[nodiscard]] std::vector<FilePath> entries_of(const FilePath& folder);

/// `~/games` is `$HOME/games`, as in a shell.
[[nodiscard]] std::string with_home_expanded(const std::string& path);

}  // namespace lanekeep
