#include "client/view/scene.hpp"

#include <utility>

#include "client/view/easing.hpp"
#include "client/view/lawn.hpp"
#include "client/view/seat_style.hpp"
#include "shared/protocol/rules.hpp"

namespace lanekeep {
namespace {

/// Goblins step out of the forest, wherever the field's size puts their way in.
float emergence(const Sight& sight, const Seen& entity) {
    if (entity.is(Status::sneaking) || entity.is(Status::unseen)) return 0.55f;
    if (entity.motion.path.road != 0)
        return progress(static_cast<float>(entity.motion.distance_at(sight.moment)), 0, 20_units);
    return progress(
        static_cast<float>(sight.setup.field.goblins_enter_at() - sight.position(entity).x), 0,
        20_units);
}

/// Its sprite for the first of its statuses that has one.
const Sprite& sprite_in_state(Art& art, const UnitType& type, const Seen& entity) {
    for (std::uint32_t left = entity.statuses; left != 0; left &= left - 1) {
        const auto status = static_cast<std::size_t>(std::countr_zero(left));
        const Sprite* own =
            status < status_names.size() ? art.variant(type.sprite, status_names[status]) : nullptr;
        if (own != nullptr) return *own;
    }
    return art.of(type);
}

const Sprite* armour_in_state(Art& art, const UnitType& type, Hitpoints left) {
    const auto* armour = type.ability<ArmourSpec>();
    if (armour == nullptr || left == 0) return nullptr;
    const Sprite* cracked =
        left <= armour->health / 2 ? art.variant(armour->sprite, "cracked") : nullptr;
    return cracked != nullptr ? cracked : art.armour_of(type);
}

}  // namespace

float Scene::lift_of(const Sight& sight, const Seen& entity) {
    const float scale = layout_.sprite_scale();
    if (entity.is(Status::flying))
        return (40 + 5 * wave(plain(sight.moment) + entity.id, 1.3)) * scale;
    if (entity.is(Status::leaping))
        return 95 * scale *
               bump(static_cast<float>(plain(sight.moment - moment_of(entity.motion.since))), 0.6f);
    const Memory& memory = memory_of(entity.id);
    const float to_go =
        1 - ease_out(progress(static_cast<float>(sight.moment - memory.diverted), 0, 350));
    const bool on_deck =
        entity.team == Team::defenders && sight.setup.type_of(entity).layer != Layer::platform &&
        sight.setup.field.tile(sight.view.area(), cell_at(sight.position(entity))).terrain ==
            Terrain::water;
    return to_go * static_cast<float>(memory.diverted_by) * layout_.cell_box({}).h +
           (on_deck ? 14 * scale : 0);
}

/// Seconds since the last blow of a melee. A row keeps one beat, so the struck flinch on time.
float Scene::melee_beat(const Sight& sight, const Seen& entity) {
    const Moment shifted =
        sight.moment + Moment{170} * std::max(cell_at(sight.position(entity)).row, 0);
    return static_cast<float>(plain(shifted % 900)) - Acting::wind_up_seconds;
}

Figure Scene::figure_of(const Sight& sight, const Seen& entity) {
    const UnitType& type = sight.setup.type_of(entity);
    const Sprite& side = sprite_in_state(painter_.art, type, entity);
    const Direction direction =
        direction_of(entity.motion.heading_at(sight.moment, sight.setup.field), entity.team);
    Figure figure{
        .sprite = &side,
        .armour = armour_in_state(painter_.art, type, entity.vitals.at(sight.moment).armour),
        .feet = layout_.feet(sight.position(entity)),
        .scale = layout_.sprite_scale() * side.scale,
        .faces_left = direction == Direction::left};
    figure.feet.y -= lift_of(sight, entity);
    if (!entity.motion.moving())
        figure.faces_left = memory_of(entity.id).shot_leftwards.value_or(entity.ahead() < 0);
    if (direction == Direction::up || direction == Direction::down) {
        // Armour is drawn for the side view alone.
        const Sprite* turned =
            figure.armour == nullptr
                ? painter_.art.variant(type.sprite, direction == Direction::up ? "up" : "down")
                : nullptr;
        figure.faces_left = turned != nullptr ? turned->faces_left : facing(entity.team) < 0;
        if (turned != nullptr) figure.sprite = turned;
    }
    // Our gun keeps clear of the first column, and their camp of the screen's edge.
    if (type.kind == Kind::castle) figure.feet.x -= entity.id == castle_id ? 42 : 22;
    return figure;
}

Acting Scene::acting_of(const Sight& sight, const Seen& entity) {
    const Memory& memory = memory_of(entity.id);
    const auto age = [&](Moment then) { return static_cast<float>(plain(sight.moment - then)); };
    // From where it began rather than from its id, which changes when a prediction comes true.
    const Point start = entity.motion.path.from;
    Acting acting{.time = plain(sight.moment) + plain(start.x) * 0.37 + plain(start.y) * 0.71};

    if (entity.is(Status::stunned)) acting.time = 0;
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
        acting.lunges = memory.lunged;
    }

    const float since_hit =
        entity.vitals.drain > 0 ? melee_beat(sight, entity) - 0.05f : age(memory.hit);
    const float squash =
        0.08f * bump(since_hit, 0.12f) + 0.2f * bump(since_placed(sight, entity) - 0.11f, 0.22f);
    acting.stretch = {1 + squash, 1 - squash};
    if (entity.is(Status::slowed)) acting.glaze = {0x6fd0ff, 0.36f};
    if (entity.is(Status::oiled)) acting.glaze = {0x2a1d3d, 0.38f};
    if (entity.is(Status::burning)) acting.glaze = colours::orange.faded(0.3f);
    if (entity.is(Status::charmed)) acting.glaze = {0xff7dc4, 0.3f};
    if (since_hit >= 0 && since_hit < 0.08f && !painter_.reduced_motion)
        acting.glaze = colours::white.faded(0.55f);
    if (entity.is(Status::primed)) {
        const float throb = painter_.reduced_motion ? 1 : std::abs(wave(plain(sight.moment), 0.5));
        acting.stretch = acting.stretch * (1 + 0.14f * throb);
        acting.glaze = colours::white.faded(0.35f * throb);
    }
    if (entity.is(Status::slowed)) acting.tint = {0xc4e6ff};
    acting.tint.alpha = emergence(sight, entity);
    return acting;
}

void Scene::draw(const Sight& sight, std::span<const Aim> aims) {
    // The backdrop stays still under a shaking field, so that no gap opens at the screen's edge.
    draw_lawn(painter_, sight.setup.field, sight.setup.scenery.land, sight.view.area());
    draw_gate(sight);
    painter_.canvas.shift(effects_.shaking());
    const Seen* highlighted = nullptr;
    for (const Aim& aim : aims) {
        draw_aim_on_ground(sight, aim);
        if (aim.tool == pitchfork_tool && aim.seat == sight.seat) {
            highlighted = defender_in(sight.setup, sight.view, aim.cell);
        }
    }

    line_up_units(sight);
    for (const auto& [order, unit] : units_) draw_unit(sight, *unit, unit == highlighted);
    for (const auto& [order, unit] : units_) draw_markers(sight, *unit);
    draw_fog(painter_, sight);
    for (const Aim& aim : aims) draw_aim(sight, aim);

    for (const Seen& entity : sight.view.entities) {
        if (sight.setup.type_of(entity).kind == Kind::projectile && entity.in_sight())
            draw_projectile(sight, entity);
    }
    effects_.draw_on_field();
    for (const Seen& entity : sight.view.entities) {
        if (sight.setup.type_of(entity).kind == Kind::coin && entity.in_sight())
            draw_coin(sight, entity);
    }
    painter_.canvas.shift({});
}

void Scene::line_up_units(const Sight& sight) {
    units_.clear();
    for (const Seen& entity : sight.view.entities) {
        const UnitType& type = sight.setup.type_of(entity);
        if (type.kind == Kind::coin || type.kind == Kind::projectile || type.sprite.empty() ||
            !entity.in_sight())
            continue;
        // Lanes from the top; in each, defenders layer by layer and then goblins.
        const bool underfoot = type.ability<ObstacleSpec>() != nullptr;
        const int layer = underfoot ? 0 : static_cast<int>(type.layer);
        const std::int64_t rank = type.kind == Kind::goblin && !underfoot ? 7 : layer;
        units_.emplace_back(std::int64_t{sight.position(entity).y} * 8 + rank, &entity);
        if (rank < static_cast<int>(Layer::unit)) continue;
        painter_.posed_piece("ui/shadow", Transform::at(layout_.feet(sight.position(entity))),
                             layout_.mark_scale(),
                             {colours::white.faded(emergence(sight, entity))});
    }
    std::ranges::sort(units_);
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
    if (entity.is(Status::laddered))
        draw_still(painter_.canvas,
                   {&painter_.art.piece("ui/leaning-ladder"), nullptr, figure.feet,
                    layout_.sprite_scale(), figure.faces_left},
                   {});
}

void Scene::draw_gate(const Sight& sight) {
    if (sight.setup.goal != Goal::escort || sight.setup.gate_is_open(sight.view.standing.course))
        return;
    if (const auto goal = sight.setup.field.find(sight.view.area(), {Terrain::goal})) {
        const Box box = layout_.cell_box(*goal);
        painter_.posed_piece("ui/gate", stretched_over(box), 1);
    }
}

void Scene::draw_projectile(const Sight& sight, const Seen& entity) {
    const UnitType& type = sight.setup.type_of(entity);
    const Sprite& sprite = painter_.art.of(type);
    const Path& path = entity.motion.path;
    const auto flown = static_cast<float>(entity.motion.distance_at(sight.moment));
    Vec at = layout_.to_screen(sight.position(entity)) + Vec{0, 6 * layout_.sprite_scale()};
    Vec heading = layout_.to_screen(path.to) - layout_.to_screen(path.from);
    if (type.flight && type.flight->arc) {
        const float share =
            progress(flown, 0, static_cast<float>(std::max(path.length(sight.setup.field), 1)));
        const float height = std::min(heading.length() * 0.35f, 170.0f);
        painter_.piece("ui/shadow", at + Vec{0, 30}, 0.4f);
        at.y -= 4 * height * share * (1 - share);
        heading.y -= 4 * height * (1 - 2 * share);
    }
    // Mirrored rather than turned right round, so that it stays the right way up.
    const float mirror = heading.x < 0 ? -1 : 1;
    const Transform place = Transform::at(at).scaled(mirror, 1).turned(
        std::atan2(heading.y, std::abs(heading.x)) * 360 / tau);
    const float scale = layout_.sprite_scale() * sprite.scale;
    if (sprite.spin == 0)
        painter_.posed_piece("ui/speed-lines", place.moved({-52 * scale, 0}),
                             layout_.sprite_scale(),
                             {colours::white.faded(progress(flown, 10_units, 50_units))});
    const auto spun = static_cast<float>(std::fmod(sprite.spin * plain(sight.moment), 360));
    painter_.canvas.part(sprite, Canvas::whole,
                         place.turned(spun).scaled(scale).moved(sprite.size * -0.5f), scale);
    if (entity.is(Status::burning))
        painter_.posed_piece("ui/flame", place.turned(-90), 0.55f * layout_.sprite_scale());
}

void Scene::draw_coin(const Sight& sight, const Seen& entity) {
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
    const bool royal = entity.is(Status::royal);
    painter_.posed_piece(royal ? "royal-coin" : "coin",
                         Transform::at(at).scaled(width * born, born), royal ? 1 : 0.69f,
                         {colours::white.faded(opacity)});
    if (!royal) return;
    const bool picked = entity.owner != no_seat;
    if (picked) painter_.piece(style_of(entity.owner).badge, at + Vec{26, -26}, 0.42f);
    std::string_view hint = "Both click!";
    if (picked) hint = entity.owner == sight.seat ? "Now your partner!" : "Now you!";
    painter_.text.draw(hint, at + Vec{0, 44},
                       {.size = 19,
                        .colour = picked ? style_of(entity.owner).colour.mixed(colours::white, 0.5f)
                                         : colours::cream});
}

}  // namespace lanekeep
