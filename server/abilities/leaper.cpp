#include "server/abilities/leaper.hpp"

#include "server/abilities/world.hpp"

namespace lanekeep {

void Leaper::attach(World& world, Entity& entity, const UnitType& type) {
    if (const auto* spec = type.ability<LeaperSpec>())
        world.put(entity, Leaper{.leaps_left = spec->leaps});
}

bool Leaper::vaults(World& world, Entity& self, Entity& blocker) {
    if (self.is(Status::stunned) || blocker.spans_lanes) return false;
    auto* held = world.component<Leaper>(self);
    std::int32_t leaps_left = held != nullptr ? held->leaps_left : 0;
    if (!blocker.is(Status::laddered)) {
        if (leaps_left == 0) return false;
        const bool ladder = world.type_of(self).ability<LeaperSpec>()->ladder;
        bool too_tall = false;
        world.each_enemy_within(0, blocker.at, self, [&](const Entity& there) {
            too_tall = too_tall || world.type_of(there).tall;
        });
        if (too_tall || (ladder && self.vitals.at(world.now()).armour == 0)) {
            held->leaps_left = 0;
            return false;
        }
        --leaps_left;
        blocker.set(Status::laddered, ladder);
        if (ladder) world.strip_armour(self);
    }
    self.set(Status::leaping, true);
    world.cue(cues::leap, self, 0);
    world.put(self, Leaper{leaps_left, blocker.at.x + self.ahead() * 4_units});
    return true;
}

void Leaper::run(World& world) {
    world.each<Leaper>([&](Entity& self, const Leaper& leaper) {
        if (!self.is(Status::leaping) ||
            ((self.at.x - leaper.lands_at) * self.ahead() < 0 && self.at != self.motion.path.to))
            return;
        self.set(Status::leaping, false);
        self.was = self.at;  // Or it would meet the one that it has just passed.
        world.forget_lanes();
    });
}

}  // namespace lanekeep
