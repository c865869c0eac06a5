#include "client/view/puppet.hpp"

#include "client/view/easing.hpp"

namespace lanekeep {
namespace {

constexpr double breath_seconds = 1.6;

/// How much of the wind-up pose and of the strike pose is being held.
struct Swing {
    float wind_up = 0;
    float strike = 0;
};

Swing swing_of(const Acting& acting) {
    if (!acting.since_strike) return {};
    const float age = *acting.since_strike;
    if (age < 0) return {.wind_up = ease_out(progress(age, -Acting::wind_up_seconds, 0))};
    const float struck = progress(age, 0, 0.07f);
    return {.wind_up = 1 - struck, .strike = struck * (1 - progress(age, 0.13f, 0.38f))};
}

float sway_degrees(std::string_view part, const Acting& acting) {
    const float side = part.starts_with("back") ? -1 : 1;
    if (acting.strides) {
        const float step = wave(*acting.strides, 1);
        if (part.ends_with("-leg")) return 18 * side * step;
        if (part.ends_with("-arm")) return -12 * side * step;
        if (part == "legs") return 8 * step;
        return part == "head" ? 4 * wave(*acting.strides - 0.1, 1) : 0;
    }
    if (part.ends_with("-arm")) return 3 * side * wave(acting.time, breath_seconds);
    return part == "head" ? 2 * wave(acting.time - 0.15, breath_seconds) : 0;
}

class Poser {
public:
    Poser(Canvas& canvas, const Figure& figure, const Acting& acting)
        : canvas_(canvas), figure_(figure), acting_(acting), swing_(swing_of(acting)) {
        const float breath = acting.strides ? 0 : wave(acting.time, breath_seconds);
        stretch_ = {acting.stretch.x * (1 - 0.02f * breath),
                    acting.stretch.y * (1 + 0.03f * breath)};
        if (acting.strides)
            figure_.feet.y -= 3.6f * figure.scale * std::abs(wave(*acting.strides, 1));
        if (acting.lunges) {
            figure_.feet.x += (figure.faces_left ? -26 : 26) * figure.scale *
                              (swing_.strike - swing_.wind_up / 4);
        }
    }

    void draw(Paint paint) const {
        const Sprite* armour = figure_.armour;
        // Armour is drawn for goblins; on anyone else the arm that it replaces holds their weapon.
        const bool fitted = armour != nullptr && armour->faces_left == figure_.sprite->faces_left;
        draw_parts(*figure_.sprite, fitted ? std::string_view(armour->replaces) : "", paint);
        if (armour != nullptr) draw_parts(*armour, "", paint);
    }

private:
    void draw_parts(const Sprite& sprite, std::string_view hidden, Paint paint) const {
        const Transform root = figure_.place(sprite, stretch_);
        for (std::size_t index = 0; index < sprite.parts.size(); ++index) {
            const Sprite::Part& part = sprite.parts[index];
            if (!hidden.empty() && part.name == hidden) continue;
            if (part.hidden_after_strike && swing_.strike > 0) continue;
            canvas_.part(sprite, index, posed(sprite, part, root, 0), figure_.scale, paint);
        }
    }

    [[nodiscard]] Transform posed(const Sprite& sprite, const Sprite::Part& part,
                                  const Transform& root, int depth) const {
        // The depth ends parts that follow each other in a circle.
        const Transform base = part.parent && depth < 6
                                   ? posed(sprite, sprite.parts[*part.parent], root, depth + 1)
                                   : root;
        return base.turned(sway_degrees(part.name, acting_) +
                               swing_.wind_up * part.wind_up_degrees +
                               swing_.strike * part.strike_degrees,
                           part.pivot);
    }

    Canvas& canvas_;
    Figure figure_;
    const Acting& acting_;
    Swing swing_;
    Vec stretch_;
};

}  // namespace

Figure Figure::of(Art& art, const UnitType& type, Vec feet, float scale) {
    return {&art.of(type), art.armour_of(type), feet, scale, type.kind == Kind::goblin};
}

Transform Figure::place(const Sprite& shown, Vec stretch) const {
    const float mirror = shown.faces_left == faces_left ? 1 : -1;
    return Transform::at(feet)
        .scaled(scale * stretch.x * mirror, scale * stretch.y)
        .moved(shown.feet() * -1);
}

void draw_puppet(Canvas& canvas, const Figure& figure, const Acting& acting) {
    const Poser poser(canvas, figure, acting);
    poser.draw({acting.tint});
    if (acting.glaze.alpha > 0) poser.draw({acting.glaze, Finish::white});
}

void draw_still(Canvas& canvas, const Figure& figure, Paint paint) {
    for (const Sprite* sprite : {figure.sprite, figure.armour}) {
        if (sprite != nullptr)
            canvas.part(*sprite, Canvas::whole, figure.place(*sprite), figure.scale, paint);
    }
}

}  // namespace lanekeep
