#include "client/player/profile.hpp"

#include <spdlog/spdlog.h>

#include "shared/support/json.hpp"

namespace lanekeep {
namespace {

constexpr int profile_version = 1;
constexpr Json::ArrayIndex max_seats_kept = 100;

FilePath file_in(const FilePath& folder) { return folder / "profile.json"; }

bool is_sound(const Json::Value& root) {
    if (!root.isObject() || !root["version"].isInt()) return false;
    if (root["version"].asInt() > profile_version) return true;
    const Json::Value& seats = root["seats"];
    return (root["servers"].isObject() || root["servers"].isNull()) &&
           (seats.isArray() || seats.isNull()) &&
           std::all_of(seats.begin(), seats.end(),
                       [](const auto& seat) { return seat.isObject(); });
}

void set_aside(const FilePath& file, const std::string& cause) {
    FilePath aside = file;
    aside += fmt::format(".damaged-{:08x}", random_number() >> 32);
    std::filesystem::rename(file, aside);
    spdlog::warn("{} is damaged ({}); it is kept as {}", file.string(), cause, aside.string());
}

Json::Value load(const FilePath& folder) {
    const FilePath file = file_in(folder);
    Json::Value root;
    root["version"] = profile_version;
    if (!std::filesystem::exists(file)) return root;
    try {
        const JsonDocument document(read_file(file, std::size_t{8} << 20));
        if (!is_sound(document.root())) throw JsonError(1, "not a profile");
        root = document.root();
    } catch (const JsonError& error) {
        set_aside(file, fmt::format("line {}: {}", error.line, error.what()));
    }
    if (root["version"].asInt() > profile_version) {
        throw std::runtime_error(file.string() + " is from a newer version of Lanekeep");
    }
    return root;
}

template <class Array>
std::optional<Array> bytes_in(const Json::Value& hex) {
    Array bytes;
    if (!hex.isString() || !from_hex(hex.asString(), bytes)) return std::nullopt;
    return bytes;
}

bool is_seat(const Json::Value& seat, const PublicKey& key, const std::string& room) {
    return seat["room"] == room && bytes_in<PublicKey>(seat["key"]) == key;
}

}  // namespace

Profile::Profile(FilePath folder) : folder_(std::move(folder)) { load(folder_); }

std::optional<PublicKey> Profile::key_of(const std::string& server) const {
    return bytes_in<PublicKey>(load(folder_)["servers"][server]);
}

void Profile::pin(const std::string& server, const PublicKey& key) const {
    Json::Value root = load(folder_);
    root["servers"][server] = to_hex(key);
    write_private_file(file_in(folder_), indented_json(root));
}

std::optional<SeatToken> Profile::token_for(const PublicKey& key, const std::string& room) const {
    const Json::Value root = load(folder_);
    for (const Json::Value& seat : root["seats"]) {
        if (is_seat(seat, key, room)) return bytes_in<SeatToken>(seat["token"]);
    }
    return std::nullopt;
}

void Profile::keep_token(const PublicKey& key, const std::string& room,
                         const SeatToken& token) const {
    Json::Value root = load(folder_);
    Json::Value seats;
    seats[0]["key"] = to_hex(key);
    seats[0]["room"] = room;
    seats[0]["token"] = to_hex(token);
    for (const Json::Value& seat : root["seats"]) {
        if (seats.size() < max_seats_kept && !is_seat(seat, key, room)) seats.append(seat);
    }
    root["seats"] = seats;
    write_private_file(file_in(folder_), indented_json(root));
}

}  // namespace lanekeep
