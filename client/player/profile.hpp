#pragma once

#include <optional>
#include <string>

#include "shared/net/crypto.hpp"
#include "shared/support/files.hpp"

namespace lanekeep {

/// What a player's folder remembers. Every call goes to the file, since several programs may
/// share one folder.
class Profile {
public:
    /// Throws if the profile is from a newer version. A damaged one is set aside and reported.
    explicit Profile(FilePath folder);

    [[nodiscard]] const FilePath& folder() const { return folder_; }

    [[nodiscard]] std::optional<PublicKey> key_of(const std::string& server) const;
    void pin(const std::string& server, const PublicKey& key) const;

    /// A token is found only under the key that it was used with.
    [[nodiscard]] std::optional<SeatToken> token_for(const PublicKey& key,
                                                     const std::string& room) const;
    void keep_token(const PublicKey& key, const std::string& room, const SeatToken& token) const;

private:
    FilePath folder_;
};

}  // namespace lanekeep
