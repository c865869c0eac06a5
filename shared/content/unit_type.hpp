#pragma once

#include <optional>
#include <string>

#include "shared/content/abilities/registry.hpp"

namespace lanekeep {

/// A cell holds one defender of each layer. Enemies meet the highest first, and walk over `ground`.
enum class Layer : std::uint8_t { ground, platform, unit, cover };

/// The type object: everything that the entities of one kind share. Immutable once loaded.
struct UnitType {
    Kind kind = Kind::defender;
    std::string name;
    std::string extends;
    std::string description;
    std::string sprite;
    Gold cost = 0;
    Duration recharge = 7500_ms;
    Layer layer = Layer::unit;
    Hitpoints health = 0;
    Speed speed = 0;
    Speed acceleration = 0;  ///< A second; 0 reaches its speed at once.
    Hitpoints attack = 0;    ///< A second.
    std::vector<Plane> hits{Plane::ground};
    bool tall = false;
    bool boss = false;
    Abilities abilities;

    // Filled in by the catalog.
    std::optional<TypeId> fires;     ///< The projectile type of its usual shots.
    std::optional<ShotSpec> flight;  ///< Of a projectile type: what it does.

    /// A type of this kind with nothing but the defaults.
    [[nodiscard]] static UnitType blank(Kind kind);

    template <class Spec>
    [[nodiscard]] const Spec* ability() const {
        const auto& slot = std::get<std::optional<Spec>>(abilities);
        return slot ? &*slot : nullptr;
    }

    /// Health and armour together.
    [[nodiscard]] std::int64_t toughness() const {
        const auto* armour = ability<ArmourSpec>();
        return std::int64_t{health} + (armour != nullptr ? armour->health : 0);
    }

    /// It stays on the field, rather than making for the other side.
    [[nodiscard]] bool lurks() const {
        return ability<PatrolSpec>() != nullptr || ability<BurrowSpec>() != nullptr ||
               ability<WardSpec>() != nullptr || ability<ObstacleSpec>() != nullptr;
    }

    /// It is a ward who walks where the players click.
    [[nodiscard]] bool can_be_sent() const {
        const auto* ward = ability<WardSpec>();
        return ward != nullptr && ward->speed > 0;
    }

    /// It makes for the other side, and stops for whoever is in its way.
    [[nodiscard]] bool walks() const {
        return speed > 0 && !flight && kind != Kind::castle && !lurks() &&
               ability<ThiefSpec>() == nullptr && ability<SnatcherSpec>() == nullptr;
    }

    [[nodiscard]] Planes planes_hit() const;
    [[nodiscard]] bool can_be(Kin::Role role) const;
    /// The other types that its abilities name, each with its ability's key.
    [[nodiscard]] std::vector<std::pair<std::string_view, const Kin*>> kin() const;

    void describe(Fields& fields);
};

}  // namespace lanekeep
