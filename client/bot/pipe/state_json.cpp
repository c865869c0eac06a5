#include "client/bot/pipe/json_line.hpp"
#include "client/bot/pipe/replies.hpp"
#include "shared/support/variants.hpp"

namespace lanekeep {
namespace {

using Real = JsonLine::Real;
using Amount = JsonLine::Amount;
using What = Happening::What;

/// Names are left out, so that the same play gives the same hash whoever plays it.
std::string hash_of(View view) {
    for (Seat& seat : view.seats) seat.name.clear();
    return fmt::format("{:016x}", hash_bytes(encode(view)));
}

class StateWriter {
public:
    explicit StateWriter(const Keyframe& state)
        : setup_(*state.setup), catalog_(*setup_.catalog), view_(state.view) {}

    std::string write(const Diary::Page& page, bool reconnecting) {
        const Standing& standing = view_.standing;
        line_.add("ok", true)
            .add("tick", view_.tick)
            .add("time", Real{view_.now()})
            .add("phase", name_of(standing.phase));
        line_.add("castle", hearts_left(setup_, view_))
            .add("rows", setup_.field.rows)
            .add("columns", setup_.field.columns);
        line_.add("progress", int{standing.progress})
            .add("pausedBy", JsonLine::Seat{standing.paused_by});
        line_.add("doubleSpeed", standing.double_speed).add("hash", hash_of(view_));
        if (reconnecting) line_.add("reconnecting", true);
        write(standing.course);
        line_.list("seats", [&] {
            for (const Seat& seat : view_.seats) line_.object([&] { write(seat); });
        });
        line_.list("entities", [&] {
            for (const Seen& entity : view_.entities) {
                const bool our_castle =
                    setup_.type_of(entity).kind == Kind::castle && entity.team == Team::defenders;
                if (!our_castle && entity.in_sight()) line_.object([&] { write(entity); });
            }
        });
        line_.list("events", [&] {
            for (const Event& event : page.events) line_.object([&] { write(event); });
        });
        if (page.forgotten > 0) line_.add("eventsForgotten", page.forgotten);
        return line_.finish();
    }

private:
    /// Only what the level has.
    void write(const Course& course) {
        if (setup_.waves > 0 || setup_.goal == Goal::endure) line_.add("wave", course.wave);
        if (course.next_wave_at) {
            line_.object("nextWave", [&] {
                line_.add("in", Real{moment_of(*course.next_wave_at - view_.tick)})
                    .add("big", setup_.is_big(course.wave + 1));
                line_.list("coming", [&] {
                    for (const Course::Coming& coming : course.coming) {
                        if (coming.count > 0)
                            line_.object([&] {
                                line_.add("type", catalog_[coming.goblin].name)
                                    .add("count", coming.count);
                            });
                    }
                });
            });
        }
        if (setup_.field.areas.size() > 1) line_.add("map", int{course.area});
        if (view_.has_warlord()) line_.add("truce", course.truce);
        if (view_.has_warlord() && !view_.seats[warlord_seat].has_person())
            line_.add("mood", mood_names.at(static_cast<std::size_t>(course.mood)));
        if (course.ending != Ending::none)
            line_.add("ending", ending_names.at(static_cast<std::size_t>(course.ending)));
    }

    void write(const Seat& seat) {
        line_.add("name", seat.name)
            .add("gold", seat.gold)
            .add("presence", name_of(seat.presence))
            .add("ready", seat.ready);
        if (seat.calling) line_.add("calling", true);
        line_.list("cards", [&] {
            for (const Card& card : seat.cards) {
                line_.object([&] {
                    line_.add("name", catalog_[card.type].name)
                        .add("cost", catalog_[card.type].cost);
                    line_.add("readyIn", Real{moment_of(std::max(card.ready_at - view_.tick, 0))});
                    if (card.stolen_by != nobody) line_.add("stolenBy", card.stolen_by);
                });
            }
        });
    }

    void write_place(EntityId id, const UnitType& type, Point at) {
        line_.add("id", id).add(
            "kind", type.kind == Kind::castle && id == camp_id ? "camp" : name_of(type.kind));
        if (type.kind != Kind::coin) line_.add("type", type.name).add("row", cell_at(at).row);
        if (type.kind == Kind::defender) line_.add("col", cell_at(at).col);
        line_.add("x", Real{at.x}).add("y", Real{at.y});
    }

    void write(const Seen& entity) {
        const UnitType& type = setup_.type_of(entity);
        write_place(entity.id, type, entity.motion.position_at(view_.now(), setup_.field));
        if (type.kind == Kind::coin) line_.add("value", entity.value);
        if (type.kind != Kind::coin && type.kind != Kind::projectile) {
            const Vitals vitals = entity.vitals.at(view_.now());
            line_.add("health", Amount{vitals.health}).add("armour", Amount{vitals.armour});
            if (entity.motion.moving()) write(entity.motion, entity.team);
        }
        if (type.kind == Kind::defender) line_.add("owner", JsonLine::Seat{entity.owner});
        if (type.kind == Kind::coin && entity.owner != no_seat)
            line_.add("pickedBy", JsonLine::Seat{entity.owner});
        if (entity.is(Status::loaded)) line_.add("loadedBy", entity.value);
        if (entity.statuses == 0 && entity.pose != Pose::attacking) return;
        line_.list("statuses", [&] {
            if (entity.pose == Pose::attacking) line_.item(name_of(entity.pose));
            for (std::size_t status = 0; status < status_names.size(); ++status) {
                if (entity.is(static_cast<Status>(status))) line_.item(status_names.at(status));
            }
        });
    }

    void write(const Motion& motion, Team team) {
        line_.add("speed", Amount{std::abs(motion.rate_at(view_.now()))});
        if (motion.path.road != 0) line_.add("road", motion.path.road - 1);
        const Direction direction =
            direction_of(motion.heading_at(view_.now(), setup_.field), team);
        if (direction != direction_of({}, team))
            line_.add("heading", direction_names.at(static_cast<std::size_t>(direction)));
    }

    void write(const Event& event) {
        const auto begin = [&](std::string_view name) -> JsonLine& {
            return line_.add("event", name).add("time", Real{moment_of(event.tick)});
        };
        const Overloaded write_detail{
            [&](const Happening& happening) {
                constexpr auto names = std::to_array<std::string_view>(
                    {"appeared", "fired", "hit", "died", "expired", "collected", "dismissed",
                     "breached", "spent", "cue"});
                begin(names.at(static_cast<std::size_t>(happening.what)));
                write(happening);
            },
            [&](Phase phase) { begin("phase").add("phase", name_of(phase)); },
            [&](const Attendance& change) {
                begin("presence")
                    .add("seat", JsonLine::Seat{change.seat})
                    .add("presence", name_of(change.presence));
            },
            [&](const Chat& chat) {
                begin("chat").add("seat", JsonLine::Seat{chat.seat}).add("text", chat.text);
            },
            [&](const Ping& ping) {
                begin("ping");
                write(ping);
            },
            [&](const NewWave& wave) { begin("wave").add("wave", wave.number); },
            [&](const NewArea& area) { begin("entered").add("map", int{area.id}); },
            [&](const FreshStart& start) { begin(start.other_match ? "restarted" : "resynced"); },
        };
        std::visit(write_detail, event.detail);
    }

    void write(const Happening& happening) {
        const UnitType& type = catalog_[happening.type];
        const bool began = happening.what == What::appeared || happening.what == What::fired;
        write_place(happening.id, type, happening.at);
        if (happening.other != nobody) line_.add(began ? "source" : "target", happening.other);
        if (happening.seat != no_seat) line_.add("seat", JsonLine::Seat{happening.seat});
        if (type.kind == Kind::coin) line_.add("value", happening.amount);
        if (happening.what == What::cue) line_.add("cue", catalog_.cues()[happening.cue]);
    }

    void write(const Ping& ping) {
        line_.add("seat", JsonLine::Seat{ping.seat});
        if (ping.about != Ping::About::card) {
            line_.add("row", ping.cell.row)
                .add("col", ping.cell.col)
                .add("remove", ping.about == Ping::About::removal);
        } else if (ping.whose < view_.seats.size() &&
                   ping.card < view_.seats[ping.whose].cards.size()) {
            line_.add("whose", JsonLine::Seat{ping.whose})
                .add("card", catalog_[view_.seats[ping.whose].cards[ping.card].type].name);
        }
    }

    const Setup& setup_;
    const Catalog& catalog_;
    const View& view_;
    JsonLine line_;
};

}  // namespace

std::string state_json(Chair& chair) {
    const auto [state, page] = chair.look_with_events();
    return StateWriter(state).write(page, chair.reconnecting());
}

}  // namespace lanekeep
