#include "client/player/art_cache.hpp"

#include "shared/protocol/messages.hpp"
#include "shared/protocol/validity.hpp"

namespace lanekeep {

std::optional<ArtBundle> ArtCache::unpack(const Digest& digest, ByteSpan bytes) {
    if (digest_of(bytes) != digest) return std::nullopt;
    auto art = decode<ArtBundle>(bytes);
    if (art && !is_valid(*art)) return std::nullopt;
    return art;
}

std::optional<ArtBundle> ArtCache::find(const Digest& digest) const {
    try {
        const std::string stored = read_file(file_of(digest), max_bundle_bytes);
        return unpack(digest, Bytes(stored.begin(), stored.end()));
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

void ArtCache::keep(const Digest& digest, ByteSpan bytes) const {
    namespace fs = std::filesystem;
    write_private_file(file_of(digest), std::string(bytes.begin(), bytes.end()));
    std::vector<FilePath> others = newest_first(entries_of(folder_));
    std::erase_if(others, [&](const FilePath& file) {
        return file.extension() != ".art" || file == file_of(digest);
    });
    for (; others.size() >= most_kept; others.pop_back()) fs::remove(others.back());
}

}  // namespace lanekeep
