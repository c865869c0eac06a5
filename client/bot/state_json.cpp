// Written straight to text: a script may ask for thousands of states a second.
#include "client/bot/state_json.hpp"

#include <fmt/format.h>
#include <json/writer.h>

namespace lanekeep {
namespace {

using Out = std::back_insert_iterator<std::string>;

void write_seat(Out out, const Setup& setup, const View& view, const Seat& seat) {
    fmt::format_to(out, R"({{"name": {}, "gold": {}, "cards": [)", quoted_json(seat.name),
                   seat.gold);
    const char* separator = "";
    for (const Card& card : seat.cards) {
        const UnitType& type = (*setup.catalog)[card.type];
        fmt::format_to(out, R"({}{{"name": {}, "cost": {}, "readyIn": {:#}}})", separator,
                       quoted_json(type.name), type.cost,
                       plain(moment_of(std::max(card.ready_at - view.tick, 0))));
        separator = ", ";
    }
    fmt::format_to(out, "]}}");
}

void write_entity(Out out, const Setup& setup, const View& view, const Seen& entity) {
    const UnitType& type = setup.type_of(entity);
    const Point at = entity.motion.position_at(view.now(), setup.field);
    fmt::format_to(out, R"({{"id": {}, "kind": "{}")", entity.id, name_of(type.kind));
    if (type.kind == Kind::coin) {
        fmt::format_to(out, R"(, "x": {:#}, "y": {:#}, "value": {}}})", plain(at.x), plain(at.y),
                       entity.value);
        return;
    }
    fmt::format_to(out, R"(, "type": {}, "row": {})", quoted_json(type.name), cell_at(at).row);
    if (type.kind == Kind::defender) fmt::format_to(out, R"(, "col": {})", cell_at(at).col);
    fmt::format_to(out, R"(, "x": {:#})", plain(at.x));
    if (type.kind != Kind::projectile) {
        const Vitals vitals = entity.vitals.at(view.now());
        fmt::format_to(out, R"(, "health": {}, "armour": {})", plain(vitals.health),
                       plain(vitals.armour));
    }
    if (type.kind == Kind::defender) {
        fmt::format_to(out, R"(, "owner": {})",
                       entity.owner == no_seat ? "null" : std::to_string(entity.owner));
    }
    out = '}';
}

}  // namespace

std::string quoted_json(const std::string& text) { return Json::valueToQuotedString(text.c_str()); }

std::string state_json(const Setup& setup, const View& view) {
    std::string text;
    const Out out(text);
    fmt::format_to(out, R"({{"ok": true, "tick": {}, "time": {:#}, "phase": "{}", "castle": {}, )",
                   view.tick, plain(view.now()), name_of(view.phase()), hearts_left(setup, view));
    fmt::format_to(out, R"("rows": {}, "columns": {}, "seats": [)", setup.field.rows,
                   setup.field.columns);
    for (const Seat& seat : view.seats) {
        if (text.back() != '[') text += ", ";
        write_seat(out, setup, view, seat);
    }
    text += R"(], "entities": [)";
    for (const Seen& entity : view.entities) {
        if (setup.type_of(entity).kind == Kind::castle || entity.is(Status::hidden)) continue;
        if (text.back() != '[') text += ", ";
        write_entity(out, setup, view, entity);
    }
    return text += "]}";
}

}  // namespace lanekeep
