#pragma once

#include "server/abilities/artillery.hpp"
#include "server/abilities/attacker.hpp"
#include "server/abilities/burrow.hpp"
#include "server/abilities/collectible.hpp"
#include "server/abilities/dormant.hpp"
#include "server/abilities/explode.hpp"
#include "server/abilities/faller.hpp"
#include "server/abilities/gold_producer.hpp"
#include "server/abilities/half_picked.hpp"
#include "server/abilities/health.hpp"
#include "server/abilities/lifetime.hpp"
#include "server/abilities/marks.hpp"
#include "server/abilities/melee.hpp"
#include "server/abilities/patrol.hpp"
#include "server/abilities/projectile.hpp"
#include "server/abilities/shooter.hpp"
#include "server/abilities/slow.hpp"
#include "server/abilities/thief.hpp"
#include "server/abilities/walker.hpp"
#include "server/abilities/ward.hpp"
#include "server/world/world_of.hpp"

namespace lanekeep {

/// Every component, in the order that their systems run. Whatever kills comes first, so that the
/// dead neither bite, breach nor shoot, and nobody stays stopped at an empty cell.
class World : public WorldOf<World, Health, Slow, Projectile, Explode, Melee, Marks, Thief, Walker,
                             Patrol, Attacker, Shooter, Artillery, Burrow, GoldProducer,
                             Collectible, HalfPicked, Faller, Lifetime, Ward, Dormant> {
public:
    using WorldOf::WorldOf;
};

}  // namespace lanekeep
