#pragma once

#include "server/abilities/attacker.hpp"
#include "server/abilities/collectible.hpp"
#include "server/abilities/explode.hpp"
#include "server/abilities/faller.hpp"
#include "server/abilities/gold_producer.hpp"
#include "server/abilities/health.hpp"
#include "server/abilities/lifetime.hpp"
#include "server/abilities/projectile.hpp"
#include "server/abilities/shooter.hpp"
#include "server/abilities/slow.hpp"
#include "server/abilities/walker.hpp"
#include "server/world/world_of.hpp"

namespace lanekeep {

/// Every component, in the order that their systems run. Whatever kills comes first, so that the
/// dead neither bite, breach nor shoot, and nobody stays stopped at an empty cell.
class World : public WorldOf<World, Health, Slow, Projectile, Explode, Walker, Attacker, Shooter,
                             GoldProducer, Collectible, Faller, Lifetime> {
public:
    using WorldOf::WorldOf;
};

}  // namespace lanekeep
