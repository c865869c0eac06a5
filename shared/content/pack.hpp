#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "shared/content/catalog.hpp"
#include "shared/content/level.hpp"
#include "shared/content/pack_files.hpp"

namespace lanekeep {

/// The built-in data with a pack laid over it, checked and ready to play.
struct Pack {
    std::shared_ptr<const Catalog> catalog;
    std::vector<std::shared_ptr<const Level>> levels;  ///< The pack's own first, each set by id.
    std::map<std::string, FilePath> sprites;

    /// By id, in any letter case; an empty id means the first level. Null if there is none.
    [[nodiscard]] std::shared_ptr<const Level> find_level(std::string_view id) const;
};

/// Each layer is laid over those before it. Throws PackError with every fault, those already in
/// `faults` included.
[[nodiscard]] Pack read_pack(std::span<const PackFiles> layers, Faults faults = {});

/// The built-in data under `folder`, if one is named.
[[nodiscard]] Pack load_pack(const FilePath& folder);

struct NoSuchLevel : std::runtime_error {
    using runtime_error::runtime_error;
};

struct PackAndLevel {
    std::shared_ptr<const Pack> pack;
    std::string level_id;
};

/// For `--pack DIR --level ID|FILE`; either may be empty. May throw NoSuchLevel.
[[nodiscard]] PackAndLevel load_pack_and_level(const FilePath& folder, const std::string& level);

}  // namespace lanekeep
