#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "shared/net/crypto.hpp"
#include "shared/support/files.hpp"

namespace lanekeep {

/// For what a player can go on without: a profile that cannot be written is only logged.
void try_to_remember(const std::function<void()>& write);

/// In percent.
struct Volumes {
    int effects = 80;
    int music = 60;
};

/// What a player's folder remembers. Every call goes to the file, since several programs may
/// share one folder.
class Profile {
public:
    /// Throws if the profile is from a newer version. A damaged one is set aside and reported.
    explicit Profile(FilePath folder);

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

    [[nodiscard]] Volumes volumes() const;
    void set_volumes(Volumes volumes) const;

    /// Whether the player has agreed to draw with this art.
    [[nodiscard]] bool trusts_art(const Digest& digest) const;
    void trust_art(const Digest& digest) const;

private:
    FilePath folder_;
};

}  // namespace lanekeep
