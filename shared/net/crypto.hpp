#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "shared/support/bytes.hpp"
#include "shared/support/files.hpp"

namespace lanekeep {

using PublicKey = std::array<std::uint8_t, 32>;
using Digest = std::array<std::uint8_t, 32>;
/// Proves whose a seat is.
using SeatToken = std::array<std::uint8_t, 16>;

/// Must precede any other use of libsodium. Calling it again is harmless.
void start_sodium();

void fill_randomly(std::span<std::uint8_t> bytes);
[[nodiscard]] std::uint64_t random_number();

[[nodiscard]] Digest digest_of(ByteSpan bytes);
[[nodiscard]] Digest digest_of(std::string_view text);
/// Takes the same time wherever the two differ.
[[nodiscard]] bool same_digest(const Digest& a, const Digest& b);

[[nodiscard]] std::string to_hex(ByteSpan bytes);
/// False unless `text` fills `bytes` exactly.
[[nodiscard]] bool from_hex(std::string_view text, std::span<std::uint8_t> bytes);

/// The signing key by which clients know a server.
struct ServerKey {
    static constexpr const char* file_name = "server.key";

    PublicKey public_key{};
    std::array<std::uint8_t, 64> secret_key{};

    [[nodiscard]] static ServerKey generate();
    /// The key kept in `folder`, made on first use. Throws rather than replace a damaged one.
    [[nodiscard]] static ServerKey kept_in(const FilePath& folder);
    [[nodiscard]] static ServerKey read(const FilePath& file);
};

}  // namespace lanekeep
