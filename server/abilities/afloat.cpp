#include "server/abilities/afloat.hpp"

#include "server/abilities/world.hpp"
#include "shared/protocol/rules.hpp"

namespace lanekeep {

void Afloat::attach(World& world, Entity& entity, const UnitType& type) {
    const Cell cell = cell_at(entity.at);
    if (type.kind != Kind::defender || type.layer == Layer::platform ||
        world.field().tile(world.area(), cell).terrain != Terrain::water)
        return;
    if (const Entity* platform = defender_in(world.setup(), world, cell, Layer::platform);
        platform != nullptr && !entity.motion.moving())
        world.put(entity, Afloat{platform->id});
}

void Afloat::run(World& world) {
    world.each<Afloat>([&](Entity& self, const Afloat& afloat) {
        const Entity* platform = world.find(afloat.platform);
        if (platform == nullptr || !platform->alive) world.remove(self, Fate::spent);
    });
}

}  // namespace lanekeep
