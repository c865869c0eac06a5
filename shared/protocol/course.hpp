#pragma once

#include <algorithm>
#include <array>

#include "shared/content/field.hpp"
#include "shared/content/kind.hpp"

namespace lanekeep {

/// What the computer's Warlord is up to.
enum class Mood : std::uint8_t { saving, probing, rushing, countering, defending, count };
inline constexpr auto mood_names =
    std::to_array<std::string_view>({"saving", "probing", "rushing", "countering", "defending"});

/// What decided a match, where that was neither the hearts nor an empty field.
enum class Ending : std::uint8_t { none, ward_caught, ward_home, camp_razed, count };
inline constexpr auto ending_names =
    std::to_array<std::string_view>({"", "ward_caught", "ward_home", "camp_razed"});

/// How far a level has come. It changes seldom, and the codec carries it without looking inside.
struct Course {
    static constexpr Duration big_wave_warning = 7500_ms;

    struct Coming {
        TypeId goblin = 0;
        std::uint16_t count = 0;  ///< 0 in an unused place.

        void serialize(auto& archive) { archive(goblin, count); }
        bool operator==(const Coming&) const = default;
    };

    std::int32_t wave = 0;  ///< How many have started.
    std::optional<Tick> next_wave_at;
    std::array<Coming, 6> coming;  ///< The first kinds of goblin in the next wave.
    AreaId area = 0;
    Mood mood = Mood::saving;
    bool truce = false;  ///< The Warlord may not buy.
    Ending ending = Ending::none;

    [[nodiscard]] int waves_survived() const { return std::max(wave - 1, 0); }

    void serialize(auto& archive) {
        archive(wave, next_wave_at, coming, area, mood, truce, ending);
    }
    bool operator==(const Course&) const = default;
};

}  // namespace lanekeep
