#include "client/view/scene.hpp"

#include <utility>

#include "client/controls/hand.hpp"
#include "client/view/easing.hpp"
#include "client/view/lawn.hpp"
#include "client/view/seat_style.hpp"
#include "shared/protocol/rules.hpp"

namespace lanekeep {
namespace {

/// Seconds since the last blow of a melee. A row keeps one beat, so the struck flinch on time.
float melee_beat(const Sight& sight, const Seen& entity) {
    const Moment shifted =
        sight.moment + Moment{170} * std::max(cell_at(sight.position(entity)).row, 0);
    return static_cast<float>(plain(shifted % 900)) - Acting::wind_up_seconds;
}

/// Goblins step out of the forest, wherever the field's size puts their way in.
float emergence(const Sight& sight, const Seen& entity) {
    return progress(
        static_cast<float>(sight.setup.field.goblins_enter_at() - sight.position(entity).x), 0,
        20_units);
}

}  // namespace

Figure Scene::figure_of(const Sight& sight, const Seen& entity) const {
    const UnitType& type = sight.setup.type_of(entity);
    const bool armoured = entity.vitals.at(sight.moment).armour > 0;
    return {.sprite = &painter_.art.of(type),
            .armour = armoured ? painter_.art.armour_of(type) : nullptr,
            .feet = layout_.feet(sight.position(entity)),
            .scale = layout_.sprite_scale(),
            .faces_left = facing(entity.team) < 0};
}

Acting Scene::acting_of(const Sight& sight, const Seen& entity) {
    const Memory& memory = memory_of(entity.id);
    const auto age = [&](Moment then) { return static_cast<float>(plain(sight.moment - then)); };
    // From where it began rather than from its id, which changes when a prediction comes true.
    const Point start = entity.motion.path.from;
    Acting acting{.time = plain(sight.moment) + plain(start.x) * 0.37 + plain(start.y) * 0.71};

    if (entity.pose == Pose::moving) {
        const double stride = std::max(22.0, plain(sight.setup.type_of(entity).speed) / 2.2);
        acting.strides = plain(entity.motion.distance_at(sight.moment)) / stride + entity.id * 0.31;
    }
    if (entity.pose == Pose::attacking) {
        acting.since_strike = melee_beat(sight, entity);
        acting.lunges = true;
    } else if (age(memory.strikes) < 0 && age(memory.struck) > 0.13f) {
        const float share =
            progress(age(memory.winds_up), 0, age(memory.winds_up) - age(memory.strikes));
        acting.since_strike = (share - 1) * Acting::wind_up_seconds;
    } else {
        acting.since_strike = age(memory.struck);
    }

    const float since_hit =
        entity.vitals.drain > 0 ? melee_beat(sight, entity) - 0.05f : age(memory.hit);
    const float squash =
        0.08f * bump(since_hit, 0.12f) + 0.2f * bump(since_placed(sight, entity) - 0.11f, 0.22f);
    acting.stretch = {1 + squash, 1 - squash};
    if (entity.is(Status::slowed)) acting.glaze = {0x6fd0ff, 0.36f};
    if (since_hit >= 0 && since_hit < 0.08f) acting.glaze = colours::white.faded(0.55f);
    if (entity.is(Status::primed)) {
        const float throb = std::abs(wave(plain(sight.moment), 0.5));
        acting.stretch = acting.stretch * (1 + 0.14f * throb);
        acting.glaze = colours::white.faded(0.35f * throb);
    }
    if (entity.is(Status::slowed)) acting.tint = {0xc4e6ff};
    acting.tint.alpha = emergence(sight, entity);
    return acting;
}

void Scene::draw(const Sight& sight, std::span<const Aim> aims) {
    // The backdrop stays still under a shaking field, so that no gap opens at the screen's edge.
    draw_lawn(painter_, sight.setup.field);
    painter_.canvas.shift(effects_.shaking());
    const Seen* highlighted = nullptr;
    for (const Aim& aim : aims) {
        draw_aim_on_ground(sight, aim);
        if (aim.tool == pitchfork_tool && aim.seat == sight.seat) {
            highlighted = defender_in(sight.setup, sight.view, aim.cell);
        }
    }

    units_.clear();
    for (const Seen& entity : sight.view.entities) {
        const UnitType& type = sight.setup.type_of(entity);
        if (type.kind != Kind::defender && type.kind != Kind::goblin) continue;
        // Lanes from the top; in each, defenders layer by layer and then goblins.
        const std::int64_t rank = type.kind == Kind::goblin ? 7 : static_cast<int>(type.layer);
        units_.emplace_back(std::int64_t{sight.position(entity).y} * 8 + rank, &entity);
        painter_.posed_piece("ui/shadow", Transform::at(layout_.feet(sight.position(entity))),
                             layout_.sprite_scale() / 0.83f,
                             {colours::white.faded(emergence(sight, entity))});
    }
    std::ranges::sort(units_);
    for (const auto& [order, unit] : units_) draw_unit(sight, *unit, unit == highlighted);
    for (const auto& [order, unit] : units_) draw_markers(sight, *unit);
    for (const Aim& aim : aims) draw_aim(sight, aim);

    for (const Seen& entity : sight.view.entities) {
        if (sight.setup.type_of(entity).kind == Kind::projectile) draw_projectile(sight, entity);
    }
    effects_.draw_on_field();
    for (const Seen& entity : sight.view.entities) {
        if (sight.setup.type_of(entity).kind == Kind::coin) draw_coin(sight, entity);
    }
    painter_.canvas.shift({});
}

void Scene::draw_aim_on_ground(const Sight& sight, const Aim& aim) {
    const Box cell = layout_.cell_box(aim.cell);
    const bool refused =
        check(sight.setup, sight.view, aim.seat, command_for(aim.tool, aim.cell)).has_value();
    if (aim.tool != pitchfork_tool && aim.seat == sight.seat) {
        painter_.canvas.fill({layout_.box().x, cell.y, layout_.box().w, cell.h},
                             colours::white.faded(0.12f));
    }
    painter_.canvas.rounded(cell.inset(3), 12,
                            refused ? colours::ink.faded(0.16f) : colours::white.faded(0.36f));
}

void Scene::draw_aim(const Sight& sight, const Aim& aim) {
    if (check(sight.setup, sight.view, aim.seat, command_for(aim.tool, aim.cell))) return;
    if (aim.tool != pitchfork_tool) {
        const UnitType& type =
            (*sight.setup.catalog)[sight.view.seats[aim.seat].cards[aim.tool].type];
        draw_still(painter_.canvas,
                   {&painter_.art.of(type), painter_.art.armour_of(type),
                    layout_.feet(centre_of(aim.cell)), layout_.sprite_scale()},
                   {colours::white.faded(0.63f)});
    }
    const Box cell = layout_.cell_box(aim.cell);
    const float pulse = 1 + 0.02f * wave(painter_.time, 0.9);
    painter_.posed_piece(
        style_of(aim.seat).brackets,
        Transform::at(cell.centre()).scaled(cell.w / 108 * pulse, cell.h / 104 * pulse), 1);
}

void Scene::draw_unit(const Sight& sight, const Seen& entity, bool highlighted) {
    Figure figure = figure_of(sight, entity);
    Acting acting = acting_of(sight, entity);
    Memory& memory = memory_of(entity.id);
    if (std::exchange(memory.armoured, figure.armour != nullptr) && figure.armour == nullptr) {
        const Sprite* broken = painter_.art.armour_of(sight.setup.type_of(entity));
        if (broken != nullptr) effects_.scatter(figure, *broken);
    }
    figure.feet.y -= 28 * (1 - ease_in(progress(since_placed(sight, entity), 0, 0.11f)));
    figure.feet.x -= facing(entity.team) * 4.0f *
                     bump(static_cast<float>(plain(sight.moment - memory.hit)), 0.12f);
    if (highlighted) {
        acting.glaze = colours::white.faded(0.3f + 0.1f * wave(painter_.time, 0.6));
        figure.feet.x += 1.5f * wave(painter_.time, 0.12);
    }
    draw_puppet(painter_.canvas, figure, acting);
}

void Scene::draw_markers(const Sight& sight, const Seen& entity) {
    const UnitType& type = sight.setup.type_of(entity);
    const Vec feet = layout_.feet(sight.position(entity));
    const float size = layout_.sprite_scale() / 0.83f;
    if (entity.owner != no_seat) {
        painter_.piece(style_of(entity.owner).badge, feet + Vec{-39 * size, -1}, 0.32f);
    }
    if (entity.is(Status::slowed)) {
        painter_.posed_piece("ui/snowflake", Transform::at(feet + Vec{30, -88} * size),
                             0.34f * size);
    }
    if (entity.pose == Pose::attacking && bump(melee_beat(sight, entity) - 0.05f, 0.1f) > 0) {
        painter_.piece("ui/star", feet + Vec{facing(entity.team) * 74.0f, -36} * size, 0.5f * size);
    }

    const auto* armour = type.ability<ArmourSpec>();
    const auto whole =
        static_cast<float>(plain(type.health) + (armour != nullptr ? plain(armour->health) : 0));
    const Vitals vitals = entity.vitals.at(sight.moment);
    const float health = static_cast<float>(plain(vitals.health)) / whole;
    const float both = std::min(health + static_cast<float>(plain(vitals.armour)) / whole, 1.0f);
    if (vitals.health >= type.health && (armour == nullptr || vitals.armour >= armour->health))
        return;
    const Box bar = Box::around(feet + Vec{0, 7}, 54 * size, 10);
    const Box inside = bar.inset(2);
    const float left = static_cast<float>(vitals.health) / static_cast<float>(type.health);
    const Colour healthy = left > 0.25f ? colours::gold : Colour{0xff5a52};
    painter_.canvas.rounded(bar, 5, colours::ink);
    painter_.canvas.rounded(inside, 3, {0x5a3550});
    painter_.canvas.rounded({inside.x, inside.y, std::max(inside.w * both, 4.0f), inside.h}, 3,
                            {0xcbd8e6});
    painter_.canvas.rounded(
        {inside.x, inside.y, std::max(inside.w * std::min(health, both), 4.0f), inside.h}, 3,
        left > 0.5f ? Colour{0x9be564} : healthy);
}

void Scene::draw_projectile(const Sight& sight, const Seen& entity) {
    const Sprite& sprite = painter_.art.of(sight.setup.type_of(entity));
    const float scale = layout_.sprite_scale();
    const Transform place =
        Transform::at(layout_.to_screen(sight.position(entity)) + Vec{0, 6 * scale})
            .scaled(static_cast<float>(facing(entity.team)), 1);
    const float flown =
        progress(static_cast<float>(entity.motion.distance_at(sight.moment)), 10_units, 50_units);
    painter_.posed_piece("ui/speed-lines", place.moved({-52 * scale, 0}), scale,
                         {colours::white.faded(flown)});
    painter_.canvas.part(sprite, Canvas::whole, place.scaled(scale).moved(sprite.size * -0.5f),
                         scale);
}

void Scene::draw_coin(const Sight& sight, const Seen& entity) {
    if (entity.is(Status::hidden)) return;
    const double time = plain(sight.moment) + entity.id * 0.23;
    const bool falling = entity.pose == Pose::moving;
    const float born = ease_out(
        progress(static_cast<float>(sight.moment - moment_of(entity.motion.since)), 0, 200));
    const Vec at =
        layout_.to_screen(sight.position(entity)) + Vec{0, falling ? 0 : 2 * wave(time, 1.4)};
    const float opacity = entity.is(Status::fading) ? 0.55f + 0.3f * wave(time, 0.4) : 1;
    const float width = falling ? 0.65f + 0.35f * wave(time, 0.7) : 1;
    painter_.posed_piece("ui/glow", Transform::at(at).scaled(born * (1 + 0.08f * wave(time, 1))),
                         1.5f, {Colour{0xfff6b0, 0.9f * opacity}});
    painter_.posed_piece("coin", Transform::at(at).scaled(width * born, born), 0.69f,
                         {colours::white.faded(opacity)});
}

}  // namespace lanekeep
