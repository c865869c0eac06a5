#pragma once

#include <fmt/core.h>

#include "shared/content/json_fields.hpp"
#include "shared/content/level.hpp"

namespace lanekeep {

/// A place in the level's file, named as a fault should name it.
struct Spot {
    const Json::Value* node;
    std::string path;

    [[nodiscard]] Spot operator/(std::string_view key) const {
        const Json::Value* member = find_member(*node, key);
        return {member != nullptr ? member : node,
                fmt::format("{}{}{}", path, path.empty() ? "" : ".", key)};
    }
    [[nodiscard]] Spot operator[](std::size_t index) const {
        const bool listed = node->isArray() && index < node->size();
        return {listed ? &(*node)[static_cast<Json::ArrayIndex>(index)] : node,
                fmt::format("{}[{}]", path, index)};
    }
};

/// A level whose every key is right by itself, beside the file that it came from.
class LevelFile {
protected:
    LevelFile(Level& level, const Subject& subject)
        : level_(level), field_(level.field), subject_(subject), root_{&subject.document.root()} {}

    void fault(const Spot& spot, std::string_view complaint) const {
        subject_.fault(*spot.node, fmt::format("{} {}", spot.path, complaint));
    }
    [[nodiscard]] bool has(std::string_view key) const {
        return find_member(*root_.node, key) != nullptr;
    }
    [[nodiscard]] AreaId area_count() const { return static_cast<AreaId>(level_.area_count()); }
    [[nodiscard]] Spot spot_of(AreaId area) const {
        return area == 0 ? root_ : (root_ / "rooms")[area - 1];
    }

    Level& level_;
    Field& field_;
    const Subject& subject_;
    Spot root_;
};

}  // namespace lanekeep
