#pragma once

#include "shared/content/catalog.hpp"

namespace lanekeep {

/// What a type can do, in plain units. Bots judge by this alone, never by a name.
struct Traits {
    enum class Reach : std::uint8_t { row, circle, column };

    float cost = 0;
    float toughness = 0;        ///< Health and armour.
    float later_toughness = 0;  ///< The part of that which is in its later phases.
    bool solid = false;
    float speed = 0;
    float bite = 0;       ///< Damage a second to what is in its way.
    float firepower = 0;  ///< Damage a second from afar.
    float range = 0;
    Reach reach = Reach::row;
    float slow_factor = 1;
    float slow_seconds = 0;
    float income = 0;  ///< Gold a second.
    float blast_damage = 0;
    float blast_radius = 0;
    bool blasts_lane = false;
    float fuse = 0;
    float impact = 0;      ///< Damage, once, to what it runs into.
    unsigned sets_up = 0;  ///< A bit for each kind of set-up.
    unsigned pays_off = 0;
    float teamwork = 0;  ///< Damage a second that its set-ups add to a partner's strikes.
    Planes hits = only(Plane::ground);
    Plane plane = Plane::ground;  ///< That it travels in.
    float shield = 0;             ///< Of its toughness.
    bool overhead = false;        ///< Its damage passes shields.
    bool sweeps = false;          ///< It hits all that it can reach at once.
    bool strips = false;
    int spread = 0;
    bool backwards = false;
    float kindling = 1;  ///< Multiplies the firepower of the straight shooters behind it.
    float arming = 0;    ///< Seconds until its impact can happen.
    int leaps = 0;
    bool tall = false;
    bool boss = false;
    bool raids = false;  ///< A canopy would keep it, or what it sends, off.
    bool breeds = false;
    float shelter = 0;  ///< A radius, as is the next.
    float light = 0;
    bool clears = false;
    bool collects = false;
    bool floats = false;
    bool obstructs = false;
    std::optional<TypeId> base;  ///< That it must be placed on.
    bool lurks = false;
    bool is_ward = false;

    [[nodiscard]] bool shoots() const { return firepower > 0 || slow_factor < 1; }
    [[nodiscard]] bool reaches(Plane wanted) const { return (hits & only(wanted)) != 0; }
    [[nodiscard]] bool explodes() const { return blast_damage > 0; }
};

/// By type id.
[[nodiscard]] std::vector<Traits> traits_of(const Catalog& catalog);

}  // namespace lanekeep
