#pragma once

#include <optional>
#include <tuple>

#include "shared/content/abilities/armour.hpp"
#include "shared/content/abilities/artillery.hpp"
#include "shared/content/abilities/burrow.hpp"
#include "shared/content/abilities/explode.hpp"
#include "shared/content/abilities/gold_producer.hpp"
#include "shared/content/abilities/melee.hpp"
#include "shared/content/abilities/patrol.hpp"
#include "shared/content/abilities/shooter.hpp"
#include "shared/content/abilities/thief.hpp"
#include "shared/content/abilities/ward.hpp"

namespace lanekeep {

template <class... Specs>
using AnyOf = std::tuple<std::optional<Specs>...>;

/// Every ability that a type can list. Each spec names its own JSON key.
using Abilities = AnyOf<ArmourSpec, ArtillerySpec, BurrowSpec, ExplodeSpec, GoldProducerSpec,
                        MeleeSpec, PatrolSpec, ShooterSpec, ThiefSpec, WardSpec>;

}  // namespace lanekeep
