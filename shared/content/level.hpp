#pragma once

#include <string>
#include <vector>

#include "shared/content/difficulty.hpp"
#include "shared/content/field.hpp"
#include "shared/content/fields.hpp"
#include "shared/content/land.hpp"

namespace lanekeep {

constexpr std::size_t max_hand_size = 8;
constexpr std::size_t max_spawns = 10'000;  ///< In a level, its waves included.
constexpr std::size_t max_waves = 1000;
constexpr std::size_t max_placed = 1000;  ///< Of both sides, in all rooms.

struct Spawn {
    Duration time = 0;
    TypeId goblin = 0;
    std::optional<std::int32_t> row;
    std::optional<std::int32_t> road;
    std::optional<std::int32_t> col;
    bool for_two = false;
    bool for_one = false;
    Difficulty least = Difficulty::easy;
    Difficulty most = Difficulty::hard;

    [[nodiscard]] bool comes(bool two_are_playing, Difficulty difficulty) const {
        return !(two_are_playing ? for_one : for_two) && difficulty >= least && difficulty <= most;
    }

    void describe(Fields& fields, const Field& field);
    void serialize(auto& archive) {
        archive(time, goblin, row, road, col, for_two, for_one, least, most);
    }
};

struct Wave {
    std::vector<Spawn> spawns;
    Gold budget = 0;
    Duration spread = 8_s;
    Duration deadline = 30_s;
    bool big = false;

    void describe(Fields& fields, const Field& field);
};

/// A goblin that a wave's budget can be spent on.
struct PoolEntry {
    TypeId goblin = 0;
    std::int32_t weight = 1;
    std::int32_t from_wave = 1;
};

struct Placed {
    TypeId type = 0;
    Cell cell;
};

struct Area {
    std::vector<std::string> map;
    std::vector<Placed> placed;
    std::vector<Placed> lurking;

    void describe_map(Fields& fields);
    void describe_units(Fields& fields, const Field& field);
};

struct Road {
    std::vector<Cell> waypoints;
};

struct EndlessSpec {
    static constexpr Key key{"endless", "It never stops. The score is the waves survived."};

    Duration wave_length = 25_s;
    std::int32_t waves_per_round = 5;
    Factor toughening = 1250;

    void describe(Fields& fields);
};

struct WarlordSpec {
    static constexpr Key key{
        "warlord", "A player on the goblins' side. It needs a camp, a time limit or endless."};

    std::vector<TypeId> cards;
    Gold starting_gold = 50;
    std::int32_t income = 4 * thousand;  ///< Thousandths of gold a second.
    std::int32_t growth = 3 * thousand;
    Duration delay = 15_s;
    std::optional<Duration> time_limit;
    std::optional<TypeId> camp;
    bool versus = false;
    std::optional<EndlessSpec> endless;

    void describe(Fields& fields);
};

/// What the defenders must do to win.
enum class Goal : std::uint8_t { hold, escort, raze, endure, count };

[[nodiscard]] std::string_view name_of(Goal goal);

struct Level {
    std::string id;
    std::string title;
    std::int32_t order = 0;
    Scenery scenery;
    bool in_campaign = false;
    std::vector<TypeId> unlocks;
    Field field;  ///< Its roads, tiles and open lanes are derived from what follows.
    std::int32_t hearts = 1;
    TypeId castle = 0;
    Gold starting_gold = 150;
    Duration sky_gold_interval = 0;
    Duration royal_coin_interval = 0;
    Gold royal_coin_value = 150;
    std::vector<TypeId> cards;      ///< The hand that each seat starts with.
    std::vector<TypeId> draftable;  ///< Its `cards` if it lists them, else every defender.

    std::vector<TypeId> hand;  ///< The one that it suggests, if any. It is in `cards` too.
    /// Those of `draftable` that the campaign has given by now, the newest last.
    std::vector<TypeId> unlocked;
    Area first_area;
    std::vector<Area> later_areas;
    std::vector<Road> roads;
    std::vector<std::int32_t> lanes;

    std::vector<Spawn> spawns;  ///< By time, once loaded.
    std::vector<Wave> waves;
    std::vector<PoolEntry> pool;
    Duration first_wave = 15_s;
    std::int32_t call_bonus = 2 * thousand;  ///< Thousandths of gold a second.
    Factor for_two = 1600;
    std::optional<WarlordSpec> warlord;

    [[nodiscard]] std::size_t area_count() const { return 1 + later_areas.size(); }
    [[nodiscard]] const Area& area(std::size_t index) const {
        return index == 0 ? first_area : later_areas[index - 1];
    }
    /// Its place in the campaign.
    [[nodiscard]] std::pair<Land, std::int32_t> stage() const { return {scenery.land, order}; }
    [[nodiscard]] Goal goal() const;
    [[nodiscard]] bool has_goal_tile() const;
    [[nodiscard]] bool is_versus() const { return warlord && warlord->versus; }
    /// Every goblin that it names, some of them more than once.
    [[nodiscard]] std::vector<TypeId> goblins() const;

    void describe(Fields& fields);
};

}  // namespace lanekeep
