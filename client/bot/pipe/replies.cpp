#include "client/bot/pipe/replies.hpp"

#include "client/bot/pipe/json_line.hpp"
#include "shared/content/json_writer.hpp"
#include "shared/support/json.hpp"

namespace lanekeep {
namespace {

std::string map_line(const Field& field, AreaId area, int row) {
    std::string symbols;
    for (int col = 0; col < field.columns; ++col) symbols += field.tile(area, {row, col}).symbol();
    return symbols;
}

void write_field(JsonLine& line, const Field& field) {
    line.list("lanes", [&] {
        for (int row = 0; row < field.rows; ++row) {
            if (field.is_open(row)) line.item(row);
        }
    });
    line.list("roads", [&] {
        for (const std::vector<Point>& road : field.roads) {
            line.list("", [&] {
                for (const Point point : road)
                    line.object([&] {
                        line.add("x", JsonLine::Real{point.x}).add("y", JsonLine::Real{point.y});
                    });
            });
        }
    });
    line.list("maps", [&] {
        for (std::size_t area = 0; area < std::max<std::size_t>(field.areas.size(), 1); ++area) {
            line.list("", [&] {
                for (int row = 0; row < field.rows; ++row)
                    line.item(map_line(field, static_cast<AreaId>(area), row));
            });
        }
    });
}

void write_report(JsonLine& line, const Report& report, const Keyframe& state) {
    using Amount = JsonLine::Amount;
    using CardTally = Report::CardTally;
    const Catalog& catalog = *state.setup->catalog;
    line.list("seats", [&] {
        for (const Report::Tally& tally :
             std::span(report.tallies).first(state.view.seats.size())) {
            line.object([&] {
                line.add("placed", tally.sum_of(&CardTally::placed)).add("felled", tally.felled);
                line.add("damage", Amount{tally.sum_of(&CardTally::damage)});
                line.add("goldCollected", tally.gold_collected).add("goldGiven", tally.gold_given);
            });
        }
    });
    line.list("breaches", [&] {
        for (const Report::Breach& breach : report.breaches) {
            if (breach.type >= catalog.size()) continue;
            line.object(
                [&] { line.add("type", catalog[breach.type].name).add("count", breach.count); });
        }
    });
}

}  // namespace

std::string types_json(const Catalog& catalog) {
    Json::Value reply;
    reply["ok"] = true;
    for (const UnitType& type : catalog.authored()) {
        reply[std::string(name_of(type.kind)) + 's'].append(type_as_json(type, catalog));
    }
    return compact_json(reply);
}

std::string room_json(Chair& chair) {
    const Chair::Heard heard = chair.heard();
    const Keyframe& state = chair.look();
    const Setup& setup = *state.setup;
    JsonLine line;
    line.add("ok", true).add("room", chair.room()).add("seat", JsonLine::Seat{chair.seat()});
    line.add("level", heard.room.level)
        .add("title", setup.title)
        .add("difficulty", name_of(heard.room.difficulty));
    line.add("hearts", setup.hearts)
        .add("owner", JsonLine::Seat{heard.room.owner})
        .add("open", heard.room.open);
    line.add("listed", heard.room.listed).add("spectators", int{heard.room.spectators});
    line.add("goal", name_of(setup.goal)).add("waves", setup.waves).add("versus", setup.versus);
    write_field(line, setup.field);
    line.list("draftable", [&] {
        for (const TypeId card : setup.draftable) line.item((*setup.catalog)[card].name);
    });
    if (heard.seed) line.add("seed", *heard.seed);
    if (heard.report) line.object("report", [&] { write_report(line, *heard.report, state); });
    return line.finish();
}

std::string verdict_json(Verdict verdict) {
    JsonLine line;
    line.add("ok", !verdict);
    if (verdict) line.add("why", name_of(*verdict));
    return line.finish();
}

std::string seated_json(Chair& chair, std::optional<std::size_t> client) {
    JsonLine line;
    line.add("ok", true).add("room", chair.room()).add("seat", JsonLine::Seat{chair.seat()});
    if (chair.look().setup->versus) line.add("versus", true);
    if (client) line.add("client", *client);
    return line.finish();
}

std::string failure_json(std::string_view why, const std::string& message) {
    return JsonLine().add("ok", false).add("why", why).add("message", message).finish();
}

}  // namespace lanekeep
