#include "shared/net/crypto.hpp"

#include <sodium.h>

#include <bit>
#include <stdexcept>

#include "shared/support/text.hpp"

namespace lanekeep {
namespace {

using KeySeed = std::array<std::uint8_t, crypto_sign_SEEDBYTES>;

constexpr std::string_view key_heading = "lanekeep-key 1 ";

ServerKey key_from(const KeySeed& seed) {
    start_sodium();
    ServerKey key;
    crypto_sign_seed_keypair(key.public_key.data(), key.secret_key.data(), seed.data());
    return key;
}

}  // namespace

void start_sodium() {
    static const bool started = sodium_init() >= 0;
    if (!started) throw std::runtime_error("libsodium could not start");
}

void fill_randomly(std::span<std::uint8_t> bytes) {
    start_sodium();
    randombytes_buf(bytes.data(), bytes.size());
}

std::uint64_t random_number() {
    std::array<std::uint8_t, sizeof(std::uint64_t)> bytes{};
    fill_randomly(bytes);
    return std::bit_cast<std::uint64_t>(bytes);
}

Digest digest_of(ByteSpan bytes) {
    start_sodium();
    Digest digest;
    crypto_generichash(digest.data(), digest.size(), bytes.data(), bytes.size(), nullptr, 0);
    return digest;
}

Digest digest_of(std::string_view text) {
    return digest_of(ByteSpan(reinterpret_cast<const std::uint8_t*>(text.data()), text.size()));
}

bool same_digest(const Digest& a, const Digest& b) {
    return sodium_memcmp(a.data(), b.data(), a.size()) == 0;
}

std::string to_hex(ByteSpan bytes) {
    std::string text(bytes.size() * 2, '\0');
    sodium_bin2hex(text.data(), text.size() + 1, bytes.data(), bytes.size());
    return text;
}

bool from_hex(std::string_view text, std::span<std::uint8_t> bytes) {
    return text.size() == bytes.size() * 2 &&
           sodium_hex2bin(bytes.data(), bytes.size(), text.data(), text.size(), nullptr, nullptr,
                          nullptr) == 0;
}

ServerKey ServerKey::generate() {
    KeySeed seed;
    fill_randomly(seed);
    return key_from(seed);
}

ServerKey ServerKey::kept_in(const FilePath& folder) {
    const FilePath file = folder / file_name;
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) {
        KeySeed seed;
        fill_randomly(seed);
        write_private_file(file, std::string(key_heading) + to_hex(seed) + '\n');
    }
    return read(file);
}

ServerKey ServerKey::read(const FilePath& file) {
    KeySeed seed;
    const std::string text = read_file(file, 1024);
    if (!text.starts_with(key_heading) ||
        !from_hex(trimmed(text.substr(key_heading.size())), seed)) {
        throw std::runtime_error(file.string() +
                                 " is damaged or from a newer version; restore it, or remove it "
                                 "to get a new key");
    }
    return key_from(seed);
}

}  // namespace lanekeep
