#include "server/abilities/upgrade.hpp"

#include "server/abilities/world.hpp"
#include "shared/protocol/rules.hpp"

namespace lanekeep {

void Upgrade::attach(World& world, Entity& entity, const UnitType& type) {
    const auto* spec = type.ability<UpgradeSpec>();
    const Entity* base =
        spec != nullptr ? base_in(world.setup(), world, cell_at(entity.at), *spec) : nullptr;
    if (base == nullptr) return;
    if (base->owner != no_seat) entity.owner = base->owner;
    world.each<Afloat>([&](Entity& /*passenger*/, Afloat& afloat) {
        if (afloat.platform == base->id) afloat.platform = entity.id;
    });
    world.remove(world.entities[base->slot], Fate::spent);
}

}  // namespace lanekeep
