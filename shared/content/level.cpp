#include "shared/content/level.hpp"

#include <fmt/core.h>

namespace lanekeep {
namespace {

constexpr Range any_row = ranges::whole(0, max_rows - 1);
constexpr Range any_column = ranges::whole(0, max_columns - 1);

void keep_on_field(Fields& fields, std::string_view key, int index, int count,
                   std::string_view counted) {
    if (index < count) return;
    fields.reject(key, fmt::format("0 to {}, as the field has {} {}", count - 1, count, counted));
}

}  // namespace

void Level::describe(Fields& fields) {
    constexpr Need needed = Need::always;

    fields.text({"title", "What players see. Left out: the file's name."}, title, Text::name);
    fields.number({"rows", "Lanes."}, field.rows, ranges::whole(1, max_rows));
    fields.number({"columns", "Cells in a lane."}, field.columns, ranges::whole(1, max_columns));
    fields.number({"castle", "Hearts."}, hearts, ranges::whole(1, 1'000'000));
    fields.type({"castleType", "Left out: Castle."}, castle, Kind::castle);
    fields.number({"startingGold", "For each seat."}, starting_gold, ranges::gold);

    fields.number({"skyGoldInterval", "Time between coins from the sky; 0 for none."},
                  sky_gold_interval, ranges::seconds(0));
    if (sky_gold_interval > 0 && sky_gold_interval < tick_length) {
        fields.reject("skyGoldInterval", "0, or at least 0.05 (seconds)");
    }

    fields.list({"cards",
                 "Each seat's hand. Left out: the first 8 defenders, the pack's first, and any can "
                 "be drafted."},
                cards, max_hand_size, [&](TypeId& card) { fields.type({}, card, Kind::defender); });

    fields.list({"placed", "Defenders that are there from the start and belong to nobody."}, placed,
                std::size_t{4} * max_rows * max_columns, [&](Placed& item) {
                    fields.type({"defender", "Which one.", needed}, item.defender, Kind::defender);
                    fields.number({"row", "0 is the top.", needed}, item.cell.row, any_row);
                    fields.number({"col", "0 is by the castle.", needed}, item.cell.col,
                                  any_column);
                    keep_on_field(fields, "row", item.cell.row, field.rows, "rows");
                    keep_on_field(fields, "col", item.cell.col, field.columns, "columns");
                });

    fields.list(
        {"spawns", "The goblins, in any order.", needed}, spawns, max_spawns, [&](Spawn& spawn) {
            fields.number({"time", "When it enters.", needed}, spawn.time, ranges::seconds(0));
            fields.type({"goblin", "Which one.", needed}, spawn.goblin, Kind::goblin);
            fields.number({"row", "Left out: a random one."}, spawn.row, any_row);
            fields.flag({"forTwo", "Comes only if two defenders are playing then."}, spawn.for_two);
            keep_on_field(fields, "row", spawn.row.value_or(0), field.rows, "rows");
        });
}

}  // namespace lanekeep
