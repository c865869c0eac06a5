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

    /// It stays on the field, rather than making for the other side.
    [[nodiscard]] bool lurks() const {
        return ability<PatrolSpec>() != nullptr || ability<BurrowSpec>() != nullptr ||
               ability<WardSpec>() != nullptr;
    }

    void describe(Fields& fields);
};

}  // namespace lanekeep
