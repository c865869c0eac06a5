#include "server/abilities/travel.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {
namespace {

/// A lane's tunnel ends behind the first column, and its digger turns round. A road's goes halfway.
bool tunnel_on(World& world, Entity& self) {
    Path& path = self.motion.path;
    const Distance end = path.road != 0 ? path.length(world.field()) / 2
                                        : path.length_to_castle(world.field()) - 10_units;
    if (self.motion.distance_at(world.now()) < end) return true;
    if (path.road == 0) {
        path = {path.point_at(end, world.field()), path.from};
        self.motion.continue_from(0, 0, world.tick);
        self.set(Status::turned, true);
        world.relocate(self);
        self.was = self.at;
    }
    return false;
}

bool stays_in(World& world, Entity& self, Plane plane) {
    const Field& field = world.field();
    switch (plane) {
        case Plane::flying:
            return world.type_of(self).ability<ArmourSpec>() == nullptr ||
                   self.vitals.at(world.now()).armour > 0;
        case Plane::burrowed: return self.plane() == Plane::burrowed && tunnel_on(world, self);
        case Plane::swimming: {
            const Cell cell{self.row(), std::min(cell_at(self.at).col, field.columns - 1)};
            return self.motion.moving() && field.tile(world.area(), cell).terrain == Terrain::water;
        }
        case Plane::unseen: return self.motion.moving() && !Lantern::reveals(world, self);
        default: return false;
    }
}

}  // namespace

void Travel::attach(World& world, Entity& entity, const UnitType& type) {
    const auto* spec = type.ability<TravelSpec>();
    if (spec == nullptr) return;
    if (passes_by(spec->plane)) entity.enter(spec->plane);
    world.put(entity, Travel{});
}

void Travel::run(World& world) {
    world.each<Travel>([&](Entity& self, const Travel&) {
        const Plane plane = world.type_of(self).ability<TravelSpec>()->plane;
        self.enter(stays_in(world, self, plane) ? plane : Plane::ground);
    });
}

}  // namespace lanekeep
