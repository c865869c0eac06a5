#include "server/abilities/trail.hpp"

#include "server/abilities/world.hpp"
#include "shared/protocol/rules.hpp"

namespace lanekeep {

void Trail::attach(World& world, Entity& entity, const UnitType& type) {
    if (type.ability<TrailSpec>() != nullptr) world.put(entity, Trail{});
}

void Trail::run(World& world) {
    std::vector<Cell> soiled;  // What is laid in this tick cannot be found yet.
    world.each<Trail>([&](const Entity& self, const Trail&) {
        const Cell left = cell_at(self.was);
        if (left == cell_at(self.at)) return;
        const std::optional<TypeId> trace = world.type_of(self).ability<TrailSpec>()->kin.type;
        const bool bare = world.field().tile(world.area(), left).terrain == Terrain::grass &&
                          defender_in(world.setup(), world, left) == nullptr &&
                          obstacle_in(world.setup(), world, left) == nullptr &&
                          std::ranges::count(soiled, left) == 0;
        if (trace && bare && !world.is_crowded())
            world.spawn(*trace, self.team, centre_of(soiled.emplace_back(left)));
    });
}

}  // namespace lanekeep
