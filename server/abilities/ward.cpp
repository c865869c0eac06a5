#include "server/abilities/ward.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {
namespace {

int sign_of(Distance offset) { return std::clamp(offset, -1, 1); }

bool is_goal(const World& world, Cell cell) {
    return world.field().tile(world.area(), cell).terrain == Terrain::goal;
}

/// Starts on the next straight part of the shortest way.
void set_off(World& world, Entity& self, Cell destination) {
    const StepsTo steps(world.field(), world.area(), destination);
    Cell end = cell_at(self.at);
    const Point centre = centre_of(end);
    const Cell astray{sign_of(self.at.y - centre.y), sign_of(self.at.x - centre.x)};
    for (const Cell step : four_steps) {
        // Between two cells it can go only on or back, until it is at the middle of one.
        const bool in_line = astray == Cell{} || (step.row == 0) == (astray.row == 0);
        if (!in_line || steps.from(end + step) >= steps.from(end)) continue;
        end = end + step;
        while (!is_goal(world, end) && steps.from(end + step) < steps.from(end)) end = end + step;
        break;
    }
    self.motion = {.path = {self.at, centre_of(end)}};
    self.motion.continue_from(0, world.type_of(self).ability<WardSpec>()->speed, world.tick);
    self.pose = Pose::moving;
}

void arrive(World& world, Entity& self) {
    const Tile tile = world.field().tile(world.area(), cell_at(self.at));
    Point place = self.at;

    if (tile.terrain == Terrain::door) {
        place = centre_of(
            world.field().find(tile.leads_to, {Terrain::door, world.area()}).value_or(Cell{}));
        Dormant::move_to(world, tile.leads_to, self.id);
    }
    self.motion = Motion::resting_at(self.was = place);
    self.pose = Pose::idle;
    world.relocate(self);
}

void walk_on(World& world, Entity& self, Ward& ward, Cell destination) {
    if (self.at == centre_of(destination) || is_goal(world, cell_at(self.at))) {
        ward.destination.reset();
        arrive(world, self);
    } else {
        set_off(world, self, destination);
    }
}

}  // namespace

void Ward::attach(World& world, Entity& entity, const UnitType& type) {
    if (type.ability<WardSpec>() == nullptr || type.kind != Kind::defender) return;
    world.set_solid(entity, false);
    world.put(entity, Ward{});
}

void Ward::send(World& world, Entity& ward, Cell destination) {
    world.put(ward, Ward{destination});
    set_off(world, ward, destination);
}

void Ward::run(World& world) {
    world.each<Ward>([&](Entity& self, Ward& ward) {
        bool caught = false;
        world.each_foe(self, [&](const Entity& foe) {
            caught = caught || (foe.solid && !passes_by(foe.plane()) && self.touches(foe));
        });
        if (caught) {
            world.standing.course.ending = Ending::ward_caught;
            return;
        }
        if (ward.destination && self.at == self.motion.path.to)
            walk_on(world, self, ward, *ward.destination);
        Course& course = world.standing.course;
        if (!ward.destination && is_goal(world, cell_at(self.at)) &&
            world.setup().gate_is_open(course))
            course.ending = Ending::ward_home;
    });
}

}  // namespace lanekeep
