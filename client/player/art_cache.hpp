#pragma once

#include <optional>

#include "shared/protocol/notices.hpp"

namespace lanekeep {

/// Servers' art, kept by its hash. Nothing that a server sends is ever part of a path.
class ArtCache {
public:
    static constexpr std::size_t most_kept = 16;

    explicit ArtCache(const FilePath& profile_folder) : folder_(profile_folder / "packs") {}

    /// Nothing, unless `bytes` have that hash and keep to the limits of a pack.
    [[nodiscard]] static std::optional<ArtBundle> unpack(const Digest& digest, ByteSpan bytes);

    [[nodiscard]] std::optional<ArtBundle> find(const Digest& digest) const;
    /// Makes room by removing the oldest. Throws if it cannot be written.
    void keep(const Digest& digest, ByteSpan bytes) const;

private:
    [[nodiscard]] FilePath file_of(const Digest& digest) const {
        return folder_ / (to_hex(digest) + ".art");
    }

    FilePath folder_;
};

}  // namespace lanekeep
