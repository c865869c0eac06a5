#include "shared/content/level.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace lanekeep {
namespace {

constexpr Need needed = Need::always;
constexpr Range any_row = ranges::whole(0, max_rows - 1);
constexpr Range gold_rate{0, 100'000 * thousand, thousand, "gold a second"};

void keep_on_field(Fields& fields, std::string_view key, int index, int count,
                   std::string_view counted) {
    if (index < count) return;
    fields.reject(key, fmt::format("0 to {}, as the field has {} {}", count - 1, count, counted));
}

void describe_cell(Fields& fields, Cell& cell, const Field& field) {
    fields.number({"row", "0 is the top.", needed}, cell.row, any_row);
    fields.number({"col", "0 is by the castle.", needed}, cell.col,
                  ranges::whole(0, max_columns - 1));
    keep_on_field(fields, "row", cell.row, field.rows, "rows");
    keep_on_field(fields, "col", cell.col, field.columns, "columns");
}

void describe_interval(Fields& fields, const Key& key, Duration& interval) {
    fields.number(key, interval, ranges::seconds(0));
    if (interval > 0 && interval < tick_length)
        fields.reject(key.name, "0, or at least 0.05 (seconds)");
}

}  // namespace

void Spawn::describe(Fields& fields, const Field& field) {
    fields.number({"time", "When it enters, from the start of the level or of its wave.", needed},
                  time, ranges::seconds(0));
    fields.type({"goblin", "Which one.", needed}, goblin, Kind::goblin);
    fields.number({"row", "With neither this nor a road: a random open lane or road."}, row,
                  any_row);
    fields.number({"road", "Its position in roads, from 0."}, road,
                  ranges::whole(0, Field::max_roads - 1));
    fields.number({"col", "In a lane, it rises from the ground in this column."}, col,
                  ranges::whole(0, max_columns - 1));
    fields.flag({"forTwo", "Comes only if two defenders are playing then."}, for_two);
    fields.flag({"forOne", "Comes only if they are not."}, for_one);
    fields.choice({"minDifficulty", "The easiest on which it comes."}, least, difficulty_names);
    fields.choice({"maxDifficulty", "The hardest on which it comes."}, most, difficulty_names);
    keep_on_field(fields, "row", row.value_or(0), field.rows, "rows");
    keep_on_field(fields, "col", col.value_or(0), field.columns, "columns");
    if (col && road) fields.reject("road", "no road beside a col");
    if (row && road) fields.reject("road", "no road beside a row");
    if (for_one && for_two) fields.reject("forOne", "false beside forTwo, or it could never come");
    if (most < least) fields.reject("maxDifficulty", "one no easier than minDifficulty");
}

void Wave::describe(Fields& fields, const Field& field) {
    fields.list({"spawns", "Its goblins, in any order."}, spawns, max_spawns,
                [&](Spawn& spawn) { spawn.describe(fields, field); });
    fields.number({"budget", "Also spent on goblins from the pool, at their cost; on up to 500."},
                  budget, ranges::gold);
    fields.number({"spread", "The time over which those come."}, spread, ranges::seconds(0));
    fields.number(
        {"deadline", "Time from its last goblin to the next wave, if it is not cleared sooner."},
        deadline, ranges::seconds(0));
    fields.flag({"big", "It has a flag on the progress bar, and a warning."}, big);
}

void Area::describe_map(Fields& fields) {
    fields.list({"map",
                 "A line for each row: . grass, # wall, ~ water, : rubble, * the ward's goal, and "
                 "a digit for a door to that room."},
                map, max_rows, [&](std::string& line) { fields.text({}, line, Text::name); });
}

void Area::describe_units(Fields& fields, const Field& field) {
    fields.list({"placed", "Defenders that are there from the start and belong to nobody."}, placed,
                max_placed, [&](Placed& item) {
                    fields.type({"defender", "Which one.", needed}, item.type, Kind::defender);
                    describe_cell(fields, item.cell, field);
                });
    fields.list({"lurking", "Goblins that are there from the start, such as patrols and burrows."},
                lurking, max_placed, [&](Placed& item) {
                    fields.type({"goblin", "Which one.", needed}, item.type, Kind::goblin);
                    describe_cell(fields, item.cell, field);
                });
}

void EndlessSpec::describe(Fields& fields) {
    fields.number({"waveSeconds", "The length of a wave."}, wave_length, ranges::seconds(1_s));
    fields.number(
        {"wavesPerRound", "After so many, once the field is clear, hands are drafted again."},
        waves_per_round, ranges::whole(1, 1000));
    fields.number({"toughening", "Multiplies its goblins' health and armour, each round."},
                  toughening, {.min = thousand, .max = 10 * thousand});
}

void WarlordSpec::describe(Fields& fields) {
    fields.list({"cards", "The goblins that it can buy.", needed}, cards, max_hand_size,
                [&](TypeId& card) { fields.type({}, card, Kind::goblin); });
    fields.number({"startingGold", "In its purse."}, starting_gold, ranges::gold);
    fields.number({"income", "At the start."}, income, gold_rate);
    fields.number({"growth", "Added to its income each minute."}, growth, gold_rate);
    fields.number({"delay", "Time until it may buy."}, delay, ranges::seconds(0));
    fields.number({"timeLimit", "When it must stop. Clearing the field then wins."}, time_limit,
                  ranges::seconds(1_s));
    fields.maybe_type({"camp", "A castle type with health. Razing it wins."}, camp, Kind::castle);
    fields.flag({"versus", "A person can take its seat."}, versus);
    fields.group(endless);
}

std::string_view name_of(Goal goal) {
    constexpr std::array names{"hold", "escort", "raze", "endure"};
    return names.at(static_cast<std::size_t>(goal));
}

Goal Level::goal() const {
    if (warlord && warlord->endless) return Goal::endure;
    if (warlord && warlord->camp) return Goal::raze;
    return has_goal_tile() ? Goal::escort : Goal::hold;
}

bool Level::has_goal_tile() const {
    return std::ranges::any_of(field.areas, [](const std::vector<Tile>& tiles) {
        return std::ranges::count(tiles, Tile{Terrain::goal}) != 0;
    });
}

std::vector<TypeId> Level::goblins() const {
    std::vector<TypeId> all = warlord ? warlord->cards : std::vector<TypeId>();
    const auto add = [&](const auto& items, auto type) {
        std::ranges::transform(items, std::back_inserter(all), type);
    };
    add(spawns, &Spawn::goblin);
    add(pool, &PoolEntry::goblin);
    for (const Wave& wave : waves) add(wave.spawns, &Spawn::goblin);
    for (std::size_t index = 0; index < area_count(); ++index)
        add(area(index).lurking, &Placed::type);
    return all;
}

void Level::describe(Fields& fields) {
    fields.text({"title", "What players see. Left out: the file's name."}, title, Text::name);
    fields.number({"order", "Levels are listed by this, and then by id."}, order,
                  ranges::whole(0, 1'000'000));
    fields.choice({"land", "Its backdrop and music."}, scenery.land, land_names);
    fields.number(
        {"fog", "Columns on the goblins' side that are hidden but for lanterns. It is only drawn."},
        scenery.fog, ranges::whole(0, max_columns));
    fields.text({"tip", "A line that is shown as it begins."}, scenery.tip, Text::prose);
    fields.flag({"coach", "The window points out what to do, step by step."}, scenery.coached);
    fields.flag(
        {"campaign",
         "It is on the campaign map, in its land, and opens once the one before it is won."},
        in_campaign);
    const auto describe_card = [&](TypeId& card) { fields.type({}, card, Kind::defender); };
    fields.list({"unlocks",
                 "Cards that winning it gives. No campaign level offers them before that, unless "
                 "it names them."},
                unlocks, max_hand_size, describe_card);
    first_area.describe_map(fields);
    if (!first_area.map.empty() && !first_area.map.front().empty()) {
        field.rows = static_cast<int>(first_area.map.size());
        field.columns = std::min(static_cast<int>(first_area.map.front().size()), max_columns);
    }
    fields.number({"rows", "With a map, the default is its height."}, field.rows,
                  ranges::whole(1, max_rows));
    fields.number({"columns", "With a map, the default is its width."}, field.columns,
                  ranges::whole(1, max_columns));
    fields.number({"castle", "Hearts."}, hearts, ranges::whole(1, 1'000'000));
    fields.type({"castleType", "Left out: Castle."}, castle, Kind::castle);
    fields.number({"startingGold", "For each seat."}, starting_gold, ranges::gold);
    describe_interval(fields, {"skyGoldInterval", "Time between coins from the sky; 0 for none."},
                      sky_gold_interval);
    describe_interval(fields,
                      {"royalCoinInterval",
                       "Time between royal coins, which fall only for two players; 0 for none."},
                      royal_coin_interval);
    fields.number({"royalCoinValue", "What one pays each of them."}, royal_coin_value,
                  ranges::gold);
    fields.list({"cards",
                 "Each seat's hand. Left out: the first 8 defenders, the pack's first, and any but "
                 "a ward can be drafted."},
                cards, max_hand_size, describe_card);
    fields.list(
        {"hand", "In place of cards: each seat's hand to begin with, which drafting can change."},
        hand, max_hand_size, describe_card);
    first_area.describe_units(fields, field);

    fields.list({"roads", "Winding ways to the castle. Nothing can be placed on one."}, roads,
                Field::max_roads, [&](Road& road) {
                    fields.list(
                        {"waypoints", "Cells, from where goblins enter to where they take a heart.",
                         needed},
                        road.waypoints, Field::max_waypoints,
                        [&](Cell& cell) { describe_cell(fields, cell, field); });
                });
    fields.list({"lanes",
                 "The rows open to goblins that have no row or road of their own. Left out: none "
                 "if there are roads, else each row without a wall."},
                lanes, max_rows, [&](std::int32_t& row) { fields.number({}, row, any_row); });
    fields.list(
        {"rooms", "Further rooms of an escort level, numbered from 1. The level itself is room 0."},
        later_areas, max_areas - 1, [&](Area& area) {
            area.describe_map(fields);
            area.describe_units(fields, field);
        });

    fields.list(
        {"spawns",
         "Goblins at fixed times, in any order. A level needs these, waves, a warlord or a goal."},
        spawns, max_spawns, [&](Spawn& spawn) { spawn.describe(fields, field); });
    fields.list(
        {"waves",
         "Each starts when the last is cleared, at its deadline, or when the players call it."},
        waves, max_waves, [&](Wave& wave) { wave.describe(fields, field); });
    fields.list({"pool", "What budgets are spent on, by weighted draw."}, pool, 100,
                [&](PoolEntry& entry) {
                    fields.type({"goblin", "Which one.", needed}, entry.goblin, Kind::goblin);
                    fields.number({"weight", "How often it is drawn, beside the others."},
                                  entry.weight, ranges::whole(1, 1'000'000));
                    fields.number({"fromWave", "The first wave that can have it, from 1."},
                                  entry.from_wave, ranges::whole(1, max_waves));
                });
    fields.number({"firstWave", "When the first wave starts."}, first_wave, ranges::seconds(0));
    fields.number({"callBonus", "For each defender, for each second that calling a wave saves."},
                  call_bonus, gold_rate);
    fields.number({"forTwo", "Multiplies budgets and the Warlord's income while two defend."},
                  for_two, ranges::factor);
    fields.group(warlord);
}

}  // namespace lanekeep
