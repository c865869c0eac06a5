#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "client/player/progress.hpp"
#include "shared/net/crypto.hpp"
#include "shared/support/files.hpp"

namespace lanekeep {

/// For what a player can go on without: a profile that cannot be written is only logged.
void try_to_remember(const std::function<void()>& write);

struct Preferences {
    int effects_volume = 80;  ///< In percent, as is the next.
    int music_volume = 60;
    bool fullscreen = false;
    bool reduced_motion = false;
    bool hover_collects = false;
    std::map<std::string, std::string> keys;  ///< By action, where it is not the usual one.

    bool operator==(const Preferences&) const = default;
};

/// What a player's folder remembers. Every call goes to the file, since several programs may
/// share one folder.
class Profile {
public:
    /// Throws if the profile is from a newer version. A damaged one is set aside and reported.
    explicit Profile(FilePath folder);

    /// What was found on opening it, in words for the player; empty if it was sound.
    [[nodiscard]] const std::string& damage() const { return damage_; }
    [[nodiscard]] const FilePath& folder() const { return folder_; }

    [[nodiscard]] std::optional<PublicKey> key_of(const std::string& server) const;
    /// Also makes it the most recent.
    void pin(const std::string& server, const PublicKey& key) const;
    /// The newest first.
    [[nodiscard]] std::vector<std::string> recent_servers() const;
    /// Whether the player has had a seat there, at whatever address.
    [[nodiscard]] bool knows(const PublicKey& key) const;

    /// A token is found only under the key that it was used with.
    [[nodiscard]] std::optional<SeatToken> token_for(const PublicKey& key,
                                                     const std::string& room) const;
    void keep_token(const PublicKey& key, const std::string& room, const SeatToken& token) const;

    [[nodiscard]] std::string name() const;
    void set_name(const std::string& name) const;

    [[nodiscard]] Preferences preferences() const;
    void set_preferences(const Preferences& preferences) const;
    [[nodiscard]] Progress progress() const;
    /// Nothing that is there gets worse.
    void add_progress(const Progress& more) const;

    /// Whether the player has agreed to draw with this art.
    [[nodiscard]] bool trusts_art(const Digest& digest) const;
    void trust_art(const Digest& digest) const;

private:
    FilePath folder_;
    std::string damage_;
};

}  // namespace lanekeep
