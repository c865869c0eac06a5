#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "shared/content/faults.hpp"
#include "shared/content/kind.hpp"
#include "shared/support/files.hpp"
#include "shared/support/json.hpp"

namespace lanekeep {

constexpr std::size_t max_pack_file_bytes = std::size_t{8} << 20;
constexpr std::size_t max_levels = 1000;

struct PackFile {
    std::string path;
    std::string text;
};

/// One folder's files, found but not yet parsed. Ids and sprite names are folded.
struct PackFiles {
    std::map<Kind, PackFile> types;
    std::map<std::string, PackFile> levels;
    std::map<std::string, FilePath> sprites;
    std::vector<FilePath> ignored;

    /// Files are found in any letter case. Throws if `folder` is not a folder.
    [[nodiscard]] static PackFiles in_folder(const FilePath& folder, Faults& faults);

    void add_level(const FilePath& file, Faults& faults);
};

/// Nothing, and a fault, if the file is not JSON.
[[nodiscard]] std::optional<JsonDocument> parse_pack_file(const PackFile& file, Faults& faults);

[[nodiscard]] std::string level_id_of(const FilePath& file);

}  // namespace lanekeep
