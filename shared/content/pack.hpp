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

constexpr std::size_t max_sprite_bytes = std::size_t{1} << 20;
constexpr std::size_t max_art_bytes = std::size_t{4} << 20;
constexpr std::size_t max_sprites = 1000;

/// Whether it can be the name of a level or a sprite, which can never be a path.
[[nodiscard]] bool is_plain_name(const std::string& name);

struct Picture {
    std::string name;
    std::string svg;

    void serialize(auto& archive) { archive(name, svg); }
    bool operator==(const Picture&) const = default;
};

/// The built-in data with a pack laid over it, checked and ready to play.
struct Pack {
    std::shared_ptr<const Catalog> catalog;
    std::vector<std::shared_ptr<const Level>> levels;  ///< The pack's own first, each set in order.
    std::size_t own_levels = 0;
    std::vector<const Level*> campaign;  ///< Some of `levels`, by land and then by order.
    std::map<std::string, FilePath> sprites;
    std::vector<Picture> own_art;  ///< What the pack adds to the built-in art, by name.

    std::vector<PackFiles> sources;  ///< What it was read from.

    /// By id, in any letter case; an empty id means the first level. Null if there is none.
    [[nodiscard]] std::shared_ptr<const Level> find_level(std::string_view id) const;
};

/// Each layer is laid over those before it. Throws PackError with every fault, those already in
/// `faults` included.
[[nodiscard]] Pack read_pack(std::span<const PackFiles> layers, Faults faults = {});

/// The same, from the text alone: no sprite is looked for.
[[nodiscard]] Pack reread_pack(std::span<const PackFiles> sources);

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
