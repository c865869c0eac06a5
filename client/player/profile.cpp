#include "client/player/profile.hpp"

#include <spdlog/spdlog.h>

#include "shared/support/json.hpp"

namespace lanekeep {
namespace {

constexpr int profile_version = 1;
constexpr Json::ArrayIndex max_seats_kept = 100;
constexpr Json::ArrayIndex max_recent_servers = 12;

FilePath file_in(const FilePath& folder) { return folder / "profile.json"; }

constexpr auto tables = std::to_array<std::pair<const char*, decltype(&Progress::stars)>>(
    {{"stars", &Progress::stars},
     {"wavesAlone", &Progress::waves_alone},
     {"wavesTogether", &Progress::waves_together}});
constexpr auto volumes = std::to_array<std::pair<const char*, int Preferences::*>>(
    {{"effectsVolume", &Preferences::effects_volume}, {"musicVolume", &Preferences::music_volume}});
constexpr auto switches = std::to_array<std::pair<const char*, bool Preferences::*>>(
    {{"fullscreen", &Preferences::fullscreen},
     {"reducedMotion", &Preferences::reduced_motion},
     {"hoverCollects", &Preferences::hover_collects}});

/// Counts by level and by difficulty.
bool is_table(const Json::Value& table) {
    const auto is_row = [](const Json::Value& row) {
        return row.isObject() && std::all_of(row.begin(), row.end(), [](const Json::Value& count) {
                   return count.isInt() && count.asInt() >= 0;
               });
    };
    return table.isNull() || (table.isObject() && std::all_of(table.begin(), table.end(), is_row));
}

Progress progress_in(const Json::Value& root) {
    Progress progress;
    for (const auto& [key, table] : tables) {
        for (const std::string& level : root[key].getMemberNames()) {
            for (std::size_t index = 0; index < difficulty_names.size(); ++index)
                (progress.*table)[level].at(index) =
                    root[key][level][std::string(difficulty_names.at(index))].asInt();
        }
    }
    for (const Json::Value& card : root["cards"]) progress.cards.insert(card.asString());
    return progress;
}

bool is_sound(const Json::Value& root) {
    if (!root.isObject() || !root["version"].isInt()) return false;
    if (root["version"].asInt() > profile_version) return true;
    const auto is = [&](const char* key, Json::ValueType type) {
        return root[key].isNull() || root[key].type() == type;
    };
    const auto is_list_of = [&](const char* key, Json::ValueType type) {
        return is(key, Json::arrayValue) &&
               std::all_of(root[key].begin(), root[key].end(),
                           [&](const auto& item) { return item.type() == type; });
    };
    return is("name", Json::stringValue) && is("servers", Json::objectValue) &&
           is("preferences", Json::objectValue) && is_list_of("cards", Json::stringValue) &&
           std::ranges::all_of(tables,
                               [&](const auto& table) { return is_table(root[table.first]); }) &&
           is("trustedArt", Json::objectValue) && is_list_of("seats", Json::objectValue) &&
           is_list_of("recent", Json::stringValue);
}

std::string set_aside(const FilePath& file, const std::string& cause) {
    FilePath aside = file;
    aside += fmt::format(".damaged-{:08x}", random_number() >> 32);
    std::filesystem::rename(file, aside);
    spdlog::warn("{} is damaged ({}); it is kept as {}", file.string(), cause, aside.string());
    return fmt::format(
        "Your profile was damaged ({}), so this is a new one. The old one is kept as {}.", cause,
        aside.string());
}

Json::Value load(const FilePath& folder, std::string* damage = nullptr) {
    const FilePath file = file_in(folder);
    Json::Value root;
    root["version"] = profile_version;
    if (!std::filesystem::exists(file)) return root;
    try {
        const JsonDocument document(read_file(file, std::size_t{8} << 20));
        if (!is_sound(document.root())) throw JsonError(1, "not a profile");
        root = document.root();
    } catch (const JsonError& error) {
        const std::string report =
            set_aside(file, fmt::format("line {}: {}", error.line, error.what()));
        if (damage != nullptr) *damage = report;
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

void change(const FilePath& folder, auto edit) {
    Json::Value root = load(folder);
    edit(root);
    write_private_file(file_in(folder), indented_json(root));
}

/// Puts `item` first in a list of at most `most`, in place of any that `is_same`.
void put_first(Json::Value& list, const Json::Value& item, Json::ArrayIndex most, auto is_same) {
    Json::Value renewed;
    renewed.append(item);
    for (const Json::Value& old : list) {
        if (renewed.size() < most && !is_same(old)) renewed.append(old);
    }
    list = renewed;
}

}  // namespace

void try_to_remember(const std::function<void()>& write) {
    try {
        write();
    } catch (const std::runtime_error& error) {
        spdlog::warn("{}", error.what());
    }
}

Profile::Profile(FilePath folder) : folder_(std::move(folder)) { load(folder_, &damage_); }

std::optional<PublicKey> Profile::key_of(const std::string& server) const {
    return bytes_in<PublicKey>(load(folder_)["servers"][server]);
}

void Profile::pin(const std::string& server, const PublicKey& key) const {
    change(folder_, [&](Json::Value& root) {
        root["servers"][server] = to_hex(key);
        put_first(root["recent"], server, max_recent_servers,
                  [&](const auto& old) { return old == server; });
    });
}

std::vector<std::string> Profile::recent_servers() const {
    const Json::Value root = load(folder_);
    std::vector<std::string> servers;
    for (const Json::Value& server : root["recent"]) servers.push_back(server.asString());
    return servers;
}

bool Profile::knows(const PublicKey& key) const {
    const Json::Value seats = load(folder_)["seats"];
    return std::any_of(seats.begin(), seats.end(), [&](const Json::Value& seat) {
        return bytes_in<PublicKey>(seat["key"]) == key;
    });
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
    Json::Value seat;
    seat["key"] = to_hex(key);
    seat["room"] = room;
    seat["token"] = to_hex(token);
    change(folder_, [&](Json::Value& root) {
        put_first(root["seats"], seat, max_seats_kept,
                  [&](const auto& old) { return is_seat(old, key, room); });
    });
}

std::string Profile::name() const { return load(folder_)["name"].asString(); }

void Profile::set_name(const std::string& name) const {
    change(folder_, [&](Json::Value& root) { root["name"] = name; });
}

Preferences Profile::preferences() const {
    const Json::Value kept = load(folder_)["preferences"];
    Preferences preferences;
    for (const auto& [key, volume] : volumes) {
        if (kept[key].isInt()) preferences.*volume = std::clamp(kept[key].asInt(), 0, 100);
    }
    for (const auto& [key, flag] : switches) preferences.*flag = kept[key] == true;
    for (auto key = kept["keys"].begin(); key != kept["keys"].end(); ++key) {
        if (key->isString()) preferences.keys[key.name()] = key->asString();
    }
    return preferences;
}

void Profile::set_preferences(const Preferences& preferences) const {
    change(folder_, [&](Json::Value& root) {
        Json::Value& kept = root["preferences"];
        for (const auto& [key, volume] : volumes) kept[key] = preferences.*volume;
        for (const auto& [key, flag] : switches) kept[key] = preferences.*flag;
        kept["keys"] = Json::objectValue;
        for (const auto& [action, key] : preferences.keys) kept["keys"][action] = key;
    });
}

Progress Profile::progress() const { return progress_in(load(folder_)); }

void Profile::add_progress(const Progress& more) const {
    change(folder_, [&](Json::Value& root) {
        Progress progress = progress_in(root);
        progress.merge(more);
        for (const auto& [key, table] : tables) {
            for (const auto& [level, counts] : progress.*table) {
                for (std::size_t index = 0; index < counts.size(); ++index) {
                    if (counts.at(index) > 0)
                        root[key][level][std::string(difficulty_names.at(index))] =
                            counts.at(index);
                }
            }
        }
        root["cards"] = Json::arrayValue;
        for (const std::string& card : progress.cards) root["cards"].append(card);
    });
}

bool Profile::trusts_art(const Digest& digest) const {
    return load(folder_)["trustedArt"].isMember(to_hex(digest));
}

void Profile::trust_art(const Digest& digest) const {
    change(folder_, [&](Json::Value& root) { root["trustedArt"][to_hex(digest)] = true; });
}

}  // namespace lanekeep
