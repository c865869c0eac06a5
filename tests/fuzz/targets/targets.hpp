#pragma once

#include <array>
#include <string_view>

#include "shared/support/bytes.hpp"
#include "tests/support/packs.hpp"

namespace lanekeep {

/// Feeds any bytes to one of our parsers, and uses whatever it accepts. It must not throw.
struct FuzzTarget {
    std::string_view name;
    void (*run)(ByteSpan input);
    std::vector<Bytes> (*seeds)();  ///< Good input, as this version writes it.
};

extern const FuzzTarget fuzz_to_server, fuzz_to_client, fuzz_snapshots, fuzz_packs, fuzz_invites,
    fuzz_replays, fuzz_profiles, fuzz_checkpoints, fuzz_pipe;
inline constexpr std::array fuzz_targets{&fuzz_to_server, &fuzz_to_client,   &fuzz_snapshots,
                                         &fuzz_packs,     &fuzz_invites,     &fuzz_replays,
                                         &fuzz_profiles,  &fuzz_checkpoints, &fuzz_pipe};

// An input is often several pieces, with a mark between them that survives insertions.

[[nodiscard]] std::vector<ByteSpan> pieces_of(ByteSpan input);
[[nodiscard]] Bytes joined(const std::vector<Bytes>& pieces);

[[nodiscard]] inline Bytes as_bytes(std::string_view text) { return {text.begin(), text.end()}; }
[[nodiscard]] inline std::string as_text(ByteSpan bytes) { return {bytes.begin(), bytes.end()}; }

/// Throws std::logic_error unless `holds`.
void insist(bool holds, const char* promise);

/// A few packs that between them have most abilities and kinds of level.
[[nodiscard]] const std::vector<std::pair<PackText, std::shared_ptr<const Pack>>>& sample_packs();

}  // namespace lanekeep
