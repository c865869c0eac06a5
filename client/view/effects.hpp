#pragma once

#include <vector>

#include "client/view/puppet.hpp"
#include "shared/content/units.hpp"
#include "shared/support/random.hpp"

namespace lanekeep {

/// What is only drawn: dying, dust, blasts and coins in flight. Each is a function of its age.
class Effects {
public:
    explicit Effects(Painter& painter) : painter_(painter) {}

    void dust(Vec feet, float scale, float delay = 0);
    void spark(Vec at, float scale);
    void blast(Vec at, float radius);
    void shock_wave(Vec at, float radius);
    /// Flames that run along the ground from `from` to `to`.
    void fire(Vec from, Vec to, float scale);
    /// An icon that floats up and fades.
    void sign(Vec at, std::string_view icon);
    /// A burst of icons. When it took both players it is far larger, and bears their badges.
    void pay_off(Vec at, std::string_view icon, bool together);
    /// Each part of `sprite`, as `figure` wears or is it, pops up and tumbles away.
    void scatter(const Figure& figure, const Sprite& sprite);
    void run_home(const Figure& figure);
    void fly_to_purse(Vec from, Gold value);
    void shake(float pixels, float seconds);

    [[nodiscard]] Vec shaking() const;
    /// When a coin last reached the purse.
    [[nodiscard]] double purse_filled_at() const { return purse_filled_at_; }

    void draw_on_field();
    void draw_over_tray();

private:
    static constexpr std::size_t most_at_once = 2000;

    struct Particle {
        const Sprite* sprite = nullptr;
        std::size_t part = Canvas::whole;
        Vec pivot;
        double born = 0;
        float lifetime = 0;
        Vec at;
        Vec velocity;
        float gravity = 0;
        float spin = 0;
        float scale = 1;
        Vec growth{1, 1};  ///< Its size at birth, and at death.
        float fades_from = 1;
        bool mirrored = false;
    };
    struct Runaway {
        Figure figure;
        double born = 0;
    };
    struct FlyingCoin {
        Vec from;
        Gold value = 0;
        double born = 0;
    };

    void emit(std::string_view piece, Particle particle);
    float between(float low, float high);
    void draw(const Particle& particle);
    void draw(const FlyingCoin& coin);

    Painter& painter_;
    Random random_;
    std::vector<Particle> particles_;
    std::vector<Runaway> runaways_;
    std::vector<FlyingCoin> coins_;
    double purse_filled_at_ = long_ago;
    double shaken_at_ = long_ago;
    float shake_pixels_ = 0;
    float shake_seconds_ = 1;
};

}  // namespace lanekeep
