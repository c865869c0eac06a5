#pragma once

#include <map>
#include <string>

#include "client/graphics/sprite.hpp"
#include "shared/content/pack.hpp"

namespace lanekeep {

/// Finds sprites by name, and reads each file once, when it is first wanted.
class Art {
public:
    /// `sprites` are a loaded pack's, built-in ones included.
    explicit Art(std::map<std::string, FilePath> sprites);

    /// A server's art, which comes before our own until `give_back`. Nothing drawn from it may be
    /// kept beyond that.
    void borrow(const std::vector<Picture>& art);
    void give_back();

    /// Another pack's. Nothing drawn from the old one may be kept.
    void replace(std::map<std::string, FilePath> sprites);

    /// Part of the game itself, such as "ui/heart". Throws if it is missing.
    const Sprite& piece(std::string_view name);
    /// A stock sprite stands in for one that is unknown here or cannot be read.
    const Sprite& of(const UnitType& type);
    /// The sprite NAME-STATE, such as "goblin-up", or null if there is none.
    const Sprite* variant(const std::string& name, std::string_view state);
    /// Null if the type wears none.
    const Sprite* armour_of(const UnitType& type);

private:
    const Sprite& named(const std::string& name, std::string_view stand_in);
    Sprite read(const FilePath& file);

    FilePath folder_;
    std::map<std::string, FilePath> files_;
    std::map<std::string, Sprite, std::less<>> pieces_;
    std::map<std::string, Sprite> named_;
    std::map<std::string, Sprite> borrowed_;
    std::string name_;  ///< Kept, so that building one does not allocate.
    std::uint32_t sprites_read_ = 0;
};

}  // namespace lanekeep
