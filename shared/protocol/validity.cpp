#include "shared/protocol/validity.hpp"

#include <utility>

#include "shared/protocol/room_code.hpp"
#include "shared/support/text.hpp"
#include "shared/support/variants.hpp"

namespace lanekeep {
namespace {

bool between(std::int64_t value, std::int64_t min, std::int64_t max) {
    return value >= min && value <= max;
}

bool is_bounded(std::int32_t value) { return between(value, -Motion::farthest, Motion::farthest); }
bool is_tick(Tick tick) { return between(tick, 0, last_tick); }
bool is_line(const std::string& text, std::size_t characters) {
    return text == printable(text, characters);
}
bool is_name(const std::string& text) { return is_line(text, max_characters(Text::name)); }

bool is_valid(const Field& field) {
    const auto is_road = [&](const std::vector<Point>& road) {
        const auto is_on_field = [&](Point point) {
            return between(point.x, 0, field.goblins_enter_at()) &&
                   field.contains({.row = cell_at(point).row});
        };
        return between(std::ssize(road), 2, Field::max_waypoints + 2) &&
               std::ranges::all_of(road, is_on_field);
    };
    const auto is_area = [&](const std::vector<Tile>& tiles) {
        return std::ssize(tiles) == std::int64_t{field.rows} * field.columns &&
               std::ranges::all_of(tiles,
                                   [&](Tile tile) { return tile.leads_to < field.areas.size(); });
    };
    return between(field.rows, 1, max_rows) && between(field.columns, 1, max_columns) &&
           field.roads.size() <= Field::max_roads && std::ranges::all_of(field.roads, is_road) &&
           field.areas.size() <= max_areas && std::ranges::all_of(field.areas, is_area);
}

}  // namespace

bool is_valid(Point point) { return is_bounded(point.x) && is_bounded(point.y); }

bool is_valid(const Setup& setup) {
    const auto is_authored = [&](TypeId type) { return type < setup.catalog->coin(); };
    return is_valid(setup.field) && setup.hearts > 0 && between(setup.waves, 0, max_waves) &&
           setup.big_waves.size() <= max_waves && is_name(setup.title) &&
           between(setup.scenery.fog, 0, max_columns) &&
           is_line(setup.scenery.tip, max_characters(Text::prose)) &&
           std::ranges::all_of(setup.draftable, is_authored) &&
           std::ranges::all_of(setup.unlocked, is_authored) &&
           setup.suggested.size() <= max_hand_size &&
           std::ranges::all_of(setup.suggested, is_authored) &&
           std::ranges::all_of(setup.goblins, is_authored);
}

bool is_valid(const Setup& setup, const Seen& entity) {
    const Motion& motion = entity.motion;
    const Vitals& vitals = entity.vitals;
    return entity.type < setup.catalog->size() && entity.team < Team::count &&
           entity.pose < Pose::count && (entity.owner < max_seats || entity.owner == no_seat) &&
           entity.value >= 0 && is_valid(motion.path.from) && is_valid(motion.path.to) &&
           between(motion.path.road, 0, std::ssize(setup.field.roads)) &&
           is_bounded(motion.distance) && is_bounded(motion.rate) &&
           is_bounded(motion.acceleration) && is_tick(motion.since) && vitals.health >= 0 &&
           vitals.armour >= 0 && vitals.drain >= 0 && is_tick(vitals.since);
}

bool is_valid(const Setup& setup, const Seat& seat) {
    const auto is_card = [&](const Card& card) {
        return card.type < setup.catalog->coin() && is_tick(card.ready_at);
    };
    return is_line(seat.name, max_name_characters) && seat.gold >= 0 &&
           seat.cards.size() <= max_hand_size && std::ranges::all_of(seat.cards, is_card);
}

bool is_valid(const Setup& setup, const Course& course) {
    return is_tick(course.wave) && is_tick(course.next_wave_at.value_or(0)) &&
           (course.area == 0 || course.area < setup.field.areas.size()) &&
           std::ranges::all_of(course.coming, [&](const Course::Coming& coming) {
               return coming.goblin < setup.catalog->size();
           });
}

bool is_valid(const Setup& setup, const View& view) {
    const auto valid = [&](const auto& part) { return is_valid(setup, part); };
    EntityId previous = nobody;
    const auto in_order = [&](const Seen& seen) {
        return std::exchange(previous, seen.id) < seen.id;
    };
    const SeatId pauser = view.standing.paused_by;
    return is_tick(view.tick) && valid(view.standing.course) &&
           (pauser == no_seat || pauser < view.seats.size()) &&
           between(std::ssize(view.seats), 1, max_seats) &&
           std::ranges::all_of(view.seats, valid) && view.entities.size() <= max_entities &&
           std::ranges::all_of(view.entities, valid) &&
           std::ranges::all_of(view.entities, in_order) && previous <= view.last_id;
}

bool is_valid(const Notice& notice) {
    const Overloaded valid{
        [](const RoomInfo& info) { return info.owner < max_seats && is_name(info.level); },
        [](const ListedRoom& room) {
            return parse_room_code(room.code) == room.code &&
                   is_line(room.owner, max_name_characters) && is_name(room.title);
        },
        [](const Menu& menu) {
            return menu.art_bytes <= max_bundle_bytes &&
                   std::ranges::all_of(menu.levels, [](const auto& level) {
                       return is_name(level.id) && is_name(level.title);
                   });
        },
        [](const Report& report) { return report.breaches.size() <= Report::max_breach_kinds; },
        [](const Receipt&) { return true; },
        [](const Transcript& transcript) { return is_name(transcript.level); },
        [](const Chat& chat) {
            return (chat.seat < max_seats || chat.seat == no_seat) &&
                   is_line(chat.text, Chat::max_characters);
        },
        [](const Ping& ping) {
            return ping.seat < max_seats && ping.whose < max_seats && ping.card < max_hand_size &&
                   Field{max_rows, max_columns}.contains(ping.cell);
        },
        [](const Cursor& cursor) {
            return cursor.seat < max_seats && cursor.tool.value_or(0) <= max_hand_size + 1;
        },
    };
    return std::visit(valid, notice);
}

bool is_valid(const ArtBundle& art) {
    return art.size() <= max_sprites && std::ranges::all_of(art, [](const Picture& picture) {
               return is_plain_name(picture.name) && picture.svg.size() <= max_sprite_bytes;
           });
}

}  // namespace lanekeep
