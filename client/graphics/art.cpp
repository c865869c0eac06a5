#include "client/graphics/art.hpp"

#include <spdlog/spdlog.h>

#include "shared/support/text.hpp"

namespace lanekeep {

Art::Art(std::map<std::string, FilePath> sprites)
    : folder_(installed_folder("data") / "art"), files_(std::move(sprites)) {}

Sprite Art::read(const FilePath& file) {
    std::string text = read_file(file, max_sprite_bytes);
    try {
        return Sprite::parse(std::move(text), ++sprites_read_);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("cannot draw {}: {}", file.string(), error.what()));
    }
}

void Art::borrow(const std::vector<Picture>& art) {
    for (const auto& [name, svg] : art) {
        try {
            borrowed_.try_emplace(name, Sprite::parse(svg, ++sprites_read_));
        } catch (const std::runtime_error& error) {
            spdlog::warn("cannot draw the server's sprite {}: {}", name, error.what());
        }
    }
}

void Art::give_back() { borrowed_.clear(); }

void Art::replace(std::map<std::string, FilePath> sprites) {
    files_ = std::move(sprites);
    named_.clear();
}

const Sprite& Art::piece(std::string_view name) {
    if (const auto found = pieces_.find(name); found != pieces_.end()) return found->second;
    return pieces_.emplace(name, read(folder_ / (std::string(name) + ".svg"))).first->second;
}

const Sprite& Art::named(const std::string& name, std::string_view stand_in) {
    if (const auto found = borrowed_.find(name); found != borrowed_.end()) return found->second;
    if (const auto found = named_.find(name); found != named_.end()) return found->second;
    if (const auto file = files_.find(name); file != files_.end()) {
        try {
            return named_.emplace(name, read(file->second)).first->second;
        } catch (const std::runtime_error& error) {
            spdlog::warn("{}", printable(error.what(), 1000));
            files_.erase(file);
        }
    }
    return piece(stand_in);
}

const Sprite& Art::of(const UnitType& type) {
    constexpr std::array stand_ins{"knight", "goblin", "palisade", "arrow", "coin"};
    static_assert(stand_ins.size() == static_cast<std::size_t>(Kind::count));
    return named(type.sprite, stand_ins[static_cast<std::size_t>(type.kind)]);
}

const Sprite* Art::variant(const std::string& name, std::string_view state) {
    name_.assign(name).append("-").append(state);
    // A server's own sprite must not be paired with our variants.
    const bool exists =
        borrowed_.contains(name) ? borrowed_.contains(name_) : files_.contains(name_);
    return exists ? &named(name_, "goblin") : nullptr;
}

const Sprite* Art::armour_of(const UnitType& type) {
    const auto* armour = type.ability<ArmourSpec>();
    return armour != nullptr ? &named(armour->sprite, "wooden-shield") : nullptr;
}

}  // namespace lanekeep
