#include "client/view/effects.hpp"

#include "client/controls/layout.hpp"
#include "client/view/easing.hpp"
#include "client/view/seat_style.hpp"

namespace lanekeep {
namespace {

constexpr float coin_pop_seconds = 0.08f;
constexpr float coin_lands_after = coin_pop_seconds + 0.45f;
constexpr float running_speed = 520;
constexpr float castle_wall_x = 150;

}  // namespace

float Effects::between(float low, float high) {
    return low + (high - low) * static_cast<float>(random_.below(1000)) / 1000;
}

void Effects::emit(std::string_view piece, Particle particle) {
    if (particles_.size() >= most_at_once) return;
    particle.sprite = &painter_.art.piece(piece);
    particle.pivot = particle.sprite->size * 0.5f;
    particle.born += painter_.time;
    particles_.push_back(particle);
}

void Effects::dust(Vec feet, float scale, float delay) {
    for (const float side : {-1.0f, -0.62f, -0.25f, 0.25f, 0.62f, 1.0f}) {
        emit("ui/puff", {.born = delay,
                         .lifetime = 0.35f,
                         .at = feet + Vec{side * 18 * scale, -4},
                         .velocity = Vec{side * 130, between(-45, 5)} * scale,
                         .scale = 0.5f * scale,
                         .growth = {between(0.7f, 1.2f), 0.2f}});
    }
}

void Effects::spark(Vec at, float scale) {
    emit("ui/star", {.lifetime = 0.12f,
                     .at = at + Vec{between(-4, 4), between(-8, 8)},
                     .spin = between(-300, 300),
                     .scale = 0.55f * scale,
                     .growth = {0.7f, 1.1f}});
}

void Effects::blast(Vec at, float radius) {
    constexpr int puffs = 14;
    for (int puff = 0; puff < puffs; ++puff) {
        const float angle = tau * static_cast<float>(puff) / puffs;
        emit("ui/puff", {.lifetime = 0.5f,
                         .at = at,
                         .velocity = Vec{std::cos(angle), std::sin(angle)} * (2 * radius),
                         .spin = between(-200, 200),
                         .scale = 1.2f,
                         .growth = {1.3f, 0.5f},
                         .fades_from = 0.6f});
    }
    emit("ui/blast", {.lifetime = 0.42f,
                      .at = at,
                      .spin = 30,
                      .scale = 2,
                      .growth = Vec{0.55f, 1} * (radius / 128),
                      .fades_from = 0.5f});
    shake(6, 0.3f);
}

void Effects::shock_wave(Vec at, float radius) {
    emit("ui/range",
         {.lifetime = 0.3f, .at = at, .growth = Vec{0.3f, 1} * (radius / 250), .fades_from = 0.3f});
    dust(at + Vec{0, 30}, 1.2f);
}

void Effects::fire(Vec from, Vec to, float scale) {
    const int count = 1 + static_cast<int>((to - from).length() / 36);
    for (int index = 0; index < count; ++index) {
        const float share = static_cast<float>(index) / static_cast<float>(count);
        emit("ui/flame", {.born = 0.25f * share,
                          .lifetime = 0.4f,
                          .at = from + (to - from) * share + Vec{0, between(-10, 10)},
                          .velocity = {0, -40},
                          .scale = scale,
                          .growth = {0.6f + 0.6f * share, 0.5f},
                          .fades_from = 0.5f});
    }
}

void Effects::sign(Vec at, std::string_view icon) {
    emit(icon, {.lifetime = 0.7f,
                .at = at,
                .velocity = {0, -70},
                .scale = 0.7f,
                .growth = {0.5f, 1},
                .fades_from = 0.6f});
}

void Effects::pay_off(Vec at, std::string_view icon, bool together) {
    const int count = together ? 9 : 3;
    for (int index = 0; index < count; ++index) {
        const float angle =
            tau * (static_cast<float>(index) + between(0, 0.6f)) / static_cast<float>(count);
        emit(icon, {.lifetime = 0.45f,
                    .at = at,
                    .velocity = Vec{std::cos(angle), std::sin(angle)} * (together ? 190 : 90),
                    .scale = 0.5f,
                    .growth = {together ? 1.3f : 0.8f, 0.5f},
                    .fades_from = 0.6f});
    }
    if (!together) return;
    emit(icon,
         {.lifetime = 0.4f, .at = at, .scale = 1.4f, .growth = {0.5f, 1.2f}, .fades_from = 0.5f});
    for (const SeatId seat : {0, 1}) {
        emit(style_of(seat).badge, {.lifetime = 0.8f,
                                    .at = at + Vec{28.0f * seat - 14, -44},
                                    .velocity = {0, -50},
                                    .scale = 0.45f,
                                    .fades_from = 0.6f});
    }
}

void Effects::scatter(const Figure& figure, const Sprite& sprite) {
    if (painter_.reduced_motion) return;
    const Transform place = figure.place(sprite);
    for (std::size_t part = 0; part < sprite.parts.size() && particles_.size() < most_at_once;
         ++part) {
        const Vec pivot = sprite.parts[part].pivot;
        particles_.push_back({.sprite = &sprite,
                              .part = part,
                              .pivot = pivot,
                              .born = painter_.time,
                              .lifetime = 0.65f,
                              .at = place(pivot),
                              .velocity = {between(-90, 90), -between(200, 320)},
                              .gravity = 1200,
                              .spin = between(-360, 360),
                              .scale = figure.scale,
                              .fades_from = 0.62f,
                              .mirrored = sprite.faces_left != figure.faces_left});
    }
}

void Effects::run_home(const Figure& figure) {
    dust(figure.feet, figure.scale);
    runaways_.push_back({figure, painter_.time});
    runaways_.back().figure.faces_left = true;
}

void Effects::fly_to_purse(Vec from, Gold value) { coins_.push_back({from, value, painter_.time}); }

void Effects::shake(float pixels, float seconds) {
    shaken_at_ = painter_.time;
    shake_pixels_ = pixels;
    shake_seconds_ = seconds;
}

Vec Effects::shaking() const {
    if (painter_.reduced_motion) return {};
    const float strength =
        shake_pixels_ * (1 - progress(painter_.since(shaken_at_), 0, shake_seconds_));
    return Vec{wave(painter_.time, 0.07), wave(painter_.time, 0.11) / 2} * strength;
}

void Effects::draw_on_field() {
    const auto feet_x = [&](const Runaway& runaway) {
        return runaway.figure.feet.x - running_speed * painter_.since(runaway.born);
    };
    std::erase_if(runaways_,
                  [&](const Runaway& runaway) { return feet_x(runaway) < castle_wall_x - 40; });
    for (const Runaway& runaway : runaways_) {
        Figure figure = runaway.figure;
        figure.feet.x = feet_x(runaway);
        const float size = progress(figure.feet.x, castle_wall_x - 40, castle_wall_x + 30);
        draw_puppet(painter_.canvas, figure,
                    {.strides = painter_.time * 4, .stretch = {size, size}});
    }
    std::erase_if(particles_,
                  [&](const Particle& one) { return painter_.since(one.born) >= one.lifetime; });
    for (const Particle& particle : particles_) draw(particle);
}

void Effects::draw(const Particle& particle) {
    const float age = painter_.since(particle.born);
    if (age < 0) return;
    const float share = age / particle.lifetime;
    const float size =
        particle.scale * std::lerp(particle.growth.x, particle.growth.y, ease_out(share));
    const Vec at = particle.at + particle.velocity * age + Vec{0, particle.gravity * age * age / 2};
    const Transform place = Transform::at(at)
                                .turned(particle.spin * age)
                                .scaled(particle.mirrored ? -size : size, size)
                                .moved(particle.pivot * -1);
    const float opacity =
        share > particle.fades_from ? 1 - progress(share, particle.fades_from, 1) : 1;
    painter_.canvas.part(*particle.sprite, particle.part, place, particle.scale,
                         {colours::white.faded(opacity)});
}

void Effects::draw_over_tray() {
    std::erase_if(coins_, [&](const FlyingCoin& coin) { return painter_.since(coin.born) > 0.9f; });
    for (const FlyingCoin& coin : coins_) draw(coin);
}

void Effects::draw(const FlyingCoin& coin) {
    const float age = painter_.since(coin.born);
    painter_.text.draw(
        Label("+{}", coin.value), coin.from + Vec{0, -20 - 40 * ease_out(age / 0.9f)},
        {.size = 22, .colour = colours::bright_gold.faded(1 - progress(age, 0.6f, 0.9f))});
    if (age >= coin_lands_after) {
        purse_filled_at_ = std::max(purse_filled_at_, coin.born + coin_lands_after);
        return;
    }
    const float flown = ease_in(progress(age, coin_pop_seconds, coin_lands_after));
    const Vec at = coin.from + (purse_coin - coin.from) * flown - Vec{0, 50 * bump(flown, 1)};
    const float size = 1 + 0.3f * progress(age, 0, coin_pop_seconds) * (1 - flown);
    painter_.posed_piece("coin", Transform::at(at).scaled(size), 0.69f);
}

}  // namespace lanekeep
