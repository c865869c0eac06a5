// What the scene draws over and under the units: aims, badges, statuses and health.
#include "client/controls/hand.hpp"
#include "client/view/easing.hpp"
#include "client/view/guides.hpp"
#include "client/view/lawn.hpp"
#include "client/view/scene.hpp"
#include "client/view/seat_style.hpp"
#include "shared/protocol/rules.hpp"

namespace lanekeep {

void Scene::draw_aim_on_ground(const Sight& sight, const Aim& aim) {
    const Field& field = sight.setup.field;
    const Box cell = layout_.cell_box(aim.cell);
    if (!aim.tool) {
        for (const Seen& entity : sight.view.entities) {
            if (!entity.in_sight() || cell_at(sight.position(entity)) != aim.cell) continue;
            draw_reach(painter_, field, sight.view.area(), sight.setup.type_of(entity),
                       sight.position(entity), colours::white);
        }
        if (sight.setup.goal == Goal::escort && field.tile(sight.view.area(), aim.cell).walkable())
            painter_.piece("ui/footsteps", cell.centre(), 0.7f, {colours::white.faded(0.6f)});
        return;
    }
    if (aim.tool == aiming_tool) {
        const Seen* engine = sight.view.find(aim.engine);
        const auto* spec =
            engine != nullptr ? sight.setup.type_of(*engine).ability<ArtillerySpec>() : nullptr;
        if (spec != nullptr)
            draw_circle(painter_, field, centre_of(aim.cell), spec->shot.splash,
                        style_of(aim.seat).colour);
        return;
    }
    const std::vector<Card>& cards = sight.view.seats[aim.seat].cards;
    const bool refused =
        check(sight.setup, sight.view, aim.seat, command_for(*aim.tool, aim.cell)).has_value();
    if (*aim.tool < cards.size() && aim.seat == sight.seat) {
        const UnitType& type = (*sight.setup.catalog)[cards[*aim.tool].type];
        if (field.is_open(aim.cell.row))
            painter_.canvas.fill({layout_.box().x, cell.y, layout_.box().w, cell.h},
                                 colours::white.faded(0.12f));
        if (!refused && type.kind == Kind::defender)
            draw_reach(painter_, field, sight.view.area(), type, centre_of(aim.cell),
                       colours::white);
    }
    painter_.canvas.rounded(cell.inset(3), 12,
                            refused ? colours::ink.faded(0.16f) : colours::white.faded(0.36f));
}

void Scene::draw_aim(const Sight& sight, const Aim& aim) {
    const Field& field = sight.setup.field;
    const Box cell = layout_.cell_box(aim.cell);
    if (aim.tool == aiming_tool)
        painter_.piece("ui/crosshair", cell.centre(), 1.1f,
                       {style_of(aim.seat).colour.mixed(colours::white, 0.4f)});
    if (!aim.tool || aim.tool == aiming_tool ||
        check(sight.setup, sight.view, aim.seat, command_for(*aim.tool, aim.cell)))
        return;
    if (aim.tool != pitchfork_tool) {
        const UnitType& type =
            (*sight.setup.catalog)[sight.view.seats[aim.seat].cards[*aim.tool].type];
        const bool goblin = type.kind == Kind::goblin;
        const Point at = goblin ? Path::along(field.way_through(aim.cell).value_or(0), field)
                                      .point_at(120_units, field)
                                : centre_of(aim.cell);
        draw_still(painter_.canvas,
                   Figure::of(painter_.art, type, layout_.feet(at), layout_.sprite_scale()),
                   {colours::white.faded(0.63f)});
    }
    const float pulse = 1 + 0.02f * wave(painter_.time, 0.9);
    painter_.posed_piece(style_of(aim.seat).brackets, stretched_over(cell).scaled(pulse), 1);
}

void Scene::draw_markers(const Sight& sight, const Seen& entity) {
    const Vec feet = layout_.feet(sight.position(entity));
    const float size = layout_.mark_scale();
    if (entity.owner != no_seat && entity.team == Team::defenders)
        painter_.piece(style_of(entity.owner).badge, feet + Vec{-39 * size, -1}, 0.32f);
    if (entity.pose == Pose::attacking && bump(melee_beat(sight, entity) - 0.05f, 0.1f) > 0) {
        painter_.piece("ui/star", feet + Vec{entity.ahead() * 74.0f, -36} * size, 0.5f * size);
    }
    if (entity.statuses != 0) draw_statuses(sight, entity);
    // Our castle's health is its hearts.
    if (entity.id != castle_id) draw_health(sight, entity);
}

void Scene::draw_statuses(const Sight& sight, const Seen& entity) {
    constexpr auto icons =
        std::to_array<std::pair<Status, std::string_view>>({{Status::slowed, "ui/snowflake"},
                                                            {Status::oiled, "ui/oil"},
                                                            {Status::cracked, "ui/crack"},
                                                            {Status::burning, "ui/flame"},
                                                            {Status::stunned, "ui/dizzy"},
                                                            {Status::charmed, "ui/charm"},
                                                            {Status::arming, "ui/hourglass"},
                                                            {Status::resting, "ui/zzz"},
                                                            {Status::fleeing, "ui/loot"},
                                                            {Status::loaded, "ui/crosshair"}});
    const Vec feet = layout_.feet(sight.position(entity));
    const float size = layout_.mark_scale();
    Vec place{30, entity.is(Status::arming)
                      ? -50
                      : -88 * painter_.art.of(sight.setup.type_of(entity)).scale};
    for (const auto& [status, icon] : icons) {
        if (!entity.is(status)) continue;
        painter_.posed_piece(icon, Transform::at(feet + place * size), 0.38f * size);
        place.x -= 24;
    }
    // Whose turn it is, where only one of the two can act.
    SeatId turn =
        entity.is(Status::loaded) ? partner_of(static_cast<SeatId>(entity.value)) : no_seat;
    for (std::size_t seat = 0; seat < sight.view.seats.size() && entity.is(Status::fleeing);
         ++seat) {
        if (std::ranges::count(sight.view.seats[seat].cards, entity.id, &Card::stolen_by) != 0)
            turn = partner_of(static_cast<SeatId>(seat));
    }
    if (turn == no_seat || !sight.view.two_are_playing()) return;
    painter_.piece(style_of(turn).badge, feet + place * size, 0.36f);
    const std::string_view task = entity.is(Status::loaded) ? "Aim!" : "Stop him!";
    if (turn == sight.seat)
        painter_.text.draw(task, feet + Vec{0, -114 * size + 3 * wave(painter_.time, 0.7)},
                           {.size = 19, .colour = colours::bright_gold});
}

void Scene::draw_health(const Sight& sight, const Seen& entity) {
    const UnitType& type = sight.setup.type_of(entity);
    const Vec feet = layout_.feet(sight.position(entity));
    const float size = layout_.mark_scale() * painter_.art.of(type).scale;
    const auto* armour = type.ability<ArmourSpec>();
    const auto whole = static_cast<float>(plain(type.toughness()));
    const Vitals vitals = entity.vitals.at(sight.moment);
    const float health = static_cast<float>(plain(vitals.health)) / whole;
    const float both = std::min(health + static_cast<float>(plain(vitals.armour)) / whole, 1.0f);
    if (vitals.health >= type.health && (armour == nullptr || vitals.armour >= armour->health))
        return;
    const Box bar = Box::around(feet + Vec{0, 7}, 54 * size, 10);
    const Box inside = bar.inset(2);
    const float left =
        static_cast<float>(vitals.health) / static_cast<float>(std::max(type.health, 1));
    const Colour healthy = left > 0.25f ? colours::gold : Colour{0xff5a52};
    painter_.canvas.rounded(bar, 5, colours::ink);
    painter_.canvas.rounded(inside, 3, {0x5a3550});
    painter_.canvas.rounded({inside.x, inside.y, std::max(inside.w * both, 4.0f), inside.h}, 3,
                            {0xcbd8e6});
    painter_.canvas.rounded(
        {inside.x, inside.y, std::max(inside.w * std::min(health, both), 4.0f), inside.h}, 3,
        left > 0.5f ? Colour{0x9be564} : healthy);
}

}  // namespace lanekeep
