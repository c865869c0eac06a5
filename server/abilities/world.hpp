#pragma once

#include "server/abilities/afloat.hpp"
#include "server/abilities/artillery.hpp"
#include "server/abilities/attacker.hpp"
#include "server/abilities/aura.hpp"
#include "server/abilities/burn.hpp"
#include "server/abilities/burrow.hpp"
#include "server/abilities/canopy.hpp"
#include "server/abilities/clearer.hpp"
#include "server/abilities/collectible.hpp"
#include "server/abilities/collector.hpp"
#include "server/abilities/dormant.hpp"
#include "server/abilities/explode.hpp"
#include "server/abilities/faller.hpp"
#include "server/abilities/gold_producer.hpp"
#include "server/abilities/half_picked.hpp"
#include "server/abilities/health.hpp"
#include "server/abilities/kindler.hpp"
#include "server/abilities/lantern.hpp"
#include "server/abilities/leaper.hpp"
#include "server/abilities/lifetime.hpp"
#include "server/abilities/marks.hpp"
#include "server/abilities/melee.hpp"
#include "server/abilities/next_phase.hpp"
#include "server/abilities/obstacle.hpp"
#include "server/abilities/patrol.hpp"
#include "server/abilities/projectile.hpp"
#include "server/abilities/shooter.hpp"
#include "server/abilities/slow.hpp"
#include "server/abilities/snatcher.hpp"
#include "server/abilities/stun.hpp"
#include "server/abilities/summoner.hpp"
#include "server/abilities/thief.hpp"
#include "server/abilities/trail.hpp"
#include "server/abilities/travel.hpp"
#include "server/abilities/upgrade.hpp"
#include "server/abilities/walker.hpp"
#include "server/abilities/ward.hpp"
#include "server/world/world_of.hpp"

namespace lanekeep {

/// Every component, in the order that their systems run. Whatever kills comes first, so that the
/// dead neither bite, breach nor shoot, and nobody stays stopped at an empty cell.
class World : public WorldOf<World, Health, Slow, Stun, Kindler, Projectile, Explode, Melee, Aura,
                             Snatcher, Clearer, Obstacle, Afloat, NextPhase, Marks, Thief, Travel,
                             Leaper, Walker, Patrol, Burn, Attacker, Shooter, Artillery, Burrow,
                             Summoner, Trail, GoldProducer, Collectible, Collector, HalfPicked,
                             Faller, Lifetime, Canopy, Lantern, Upgrade, Ward, Dormant> {
public:
    using WorldOf::WorldOf;
};

}  // namespace lanekeep
