#include "client/view/guides.hpp"

#include <utility>

#include "client/controls/layout.hpp"

namespace lanekeep {
namespace {

Vec size_on_screen(const FieldLayout& layout, Distance size) {
    return layout.to_screen({size, size}) - layout.box().corner();
}

void draw_path(Painter& painter, const Field& field, const Path& path, Colour colour) {
    const FieldLayout layout(field);
    Vec pen = layout.to_screen(path.from);
    const auto line_to = [&](Point point) {
        painter.canvas.stroke(std::exchange(pen, layout.to_screen(point)), layout.to_screen(point),
                              2, colour);
    };
    if (path.road != 0) std::ranges::for_each(field.roads[path.road - 1], line_to);
    line_to(path.to);
}

}  // namespace

void draw_circle(Painter& painter, const Field& field, Point centre, Distance radius,
                 Colour colour) {
    constexpr float drawn_radius = 250;
    const FieldLayout layout(field);
    const Vec size = size_on_screen(layout, std::min(radius, 2000_units));
    painter.posed_piece("ui/range",
                        Transform::at(layout.to_screen(centre))
                            .scaled(size.x / drawn_radius, size.y / drawn_radius),
                        1, {colour});
}

void draw_reach(Painter& painter, const Field& field, AreaId area, const UnitType& type, Point at,
                Colour colour) {
    const FieldLayout layout(field);
    const auto band = [&](Point from, Point to) {
        painter.canvas.stroke(layout.to_screen(from), layout.to_screen(to), 14, colour.faded(0.4f));
    };
    const auto band_ahead = [&](Distance range) {
        band(at, {std::clamp(at.x + facing(team_of(type.kind)) * range, 0, field.edge()), at.y});
    };
    if (const auto* shooter = type.ability<ShooterSpec>(); shooter != nullptr && shooter->range) {
        if (shooter->all_round) {
            draw_circle(painter, field, at, *shooter->range, colour);
        } else {
            band_ahead(*shooter->range);
        }
    }
    if (const auto* explode = type.ability<ExplodeSpec>()) {
        if (explode->lane) {
            band({0, at.y}, {field.edge(), at.y});
        } else {
            draw_circle(painter, field, at, explode->radius, colour);
        }
    }
    if (const auto* aura = type.ability<AuraSpec>()) {
        if (aura->shape == AuraSpec::Shape::ring) {
            draw_circle(painter, field, at, aura->range, colour);
        } else {
            band_ahead(aura->range);
        }
    }
    if (const auto* canopy = type.ability<CanopySpec>())
        draw_circle(painter, field, at, canopy->radius, colour);
    if (const auto* lantern = type.ability<LanternSpec>())
        draw_circle(painter, field, at, lantern->radius, colour);
    if (const auto* burrow = type.ability<BurrowSpec>())
        draw_circle(painter, field, at, burrow->radius, colour);
    if (const auto* patrol = type.ability<PatrolSpec>()) {
        const auto [first, last] = patrol->beat(field, area, cell_at(at));
        band(centre_of(first), centre_of(last));
    }
}

void draw_debug_guides(Painter& painter, const Sight& sight) {
    const Field& field = sight.setup.field;
    const FieldLayout layout(field);
    for (const Way way : field.open_ways())
        draw_path(painter, field, Path::along(way, field), colours::white.faded(0.5f));
    for (const Seen& entity : sight.view.entities) {
        const UnitType& type = sight.setup.type_of(entity);
        if (!entity.in_sight() || type.kind == Kind::coin) continue;
        const Colour colour = entity.team == Team::goblins ? colours::red : colours::blue;
        draw_path(painter, field, entity.motion.path, colour);
        draw_reach(painter, field, sight.view.area(), type, sight.position(entity), colour);
        const Vec size =
            size_on_screen(layout, type.kind == Kind::projectile ? 40_units : box_size);
        painter.canvas.outline(
            Box::around(layout.to_screen(sight.position(entity)), size.x, size.y), 2, 2, colour);
    }
}

}  // namespace lanekeep
