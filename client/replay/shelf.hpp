#pragma once

#include <vector>

#include "shared/support/files.hpp"

namespace lanekeep {

/// A player's replays: the latest ones, and in a folder of their own those that they have kept.
class Shelf {
public:
    static constexpr std::size_t most_recent = 50;

    explicit Shelf(const FilePath& profile_folder)
        : recent_(profile_folder / "replays"), kept_(recent_ / "kept") {}

    /// Names the file of a match that begins now, and makes room for it.
    [[nodiscard]] FilePath make_room() const;
    /// That is, its time. One that the player has renamed or brought here is never cleared away.
    [[nodiscard]] static bool has_our_name(const FilePath& file);
    /// The newest first.
    [[nodiscard]] std::vector<FilePath> files() const;

    [[nodiscard]] bool is_kept(const FilePath& file) const { return file.parent_path() == kept_; }
    /// Moves a file from one folder to the other, and returns its new path. Throws if it cannot.
    [[nodiscard]] FilePath set_kept(const FilePath& file, bool kept) const;

private:
    FilePath recent_;
    FilePath kept_;
};

}  // namespace lanekeep
