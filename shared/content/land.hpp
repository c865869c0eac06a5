#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace lanekeep {

/// Chooses a level's backdrop and music. In the order of the campaign.
enum class Land : std::uint8_t { meadow, woods, moat, peaks, badlands, count };
inline constexpr auto land_names =
    std::to_array<std::string_view>({"meadow", "woods", "moat", "peaks", "badlands"});

[[nodiscard]] constexpr std::string_view name_of(Land land) {
    return land_names.at(static_cast<std::size_t>(land));
}

/// What only changes how a level looks, sounds and is explained.
struct Scenery {
    Land land = Land::meadow;
    std::int32_t fog = 0;  ///< Columns, from the goblins' side.
    std::string tip;
    bool coached = false;

    void serialize(auto& archive) { archive(land, fog, tip, coached); }
};

}  // namespace lanekeep
