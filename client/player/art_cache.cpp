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
    std::vector<std::pair<fs::file_time_type, FilePath>> others;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_)) {
        if (entry.path().extension() != ".art" || entry.path() == file_of(digest)) continue;
        others.emplace_back(entry.last_write_time(), entry.path());
    }
    std::ranges::sort(others, std::greater{});
    for (; others.size() >= most_kept; others.pop_back()) fs::remove(others.back().second);
}

}  // namespace lanekeep
