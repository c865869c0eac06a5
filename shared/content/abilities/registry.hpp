#pragma once

#include <optional>
#include <tuple>

#include "shared/content/abilities/armour.hpp"
#include "shared/content/abilities/artillery.hpp"
#include "shared/content/abilities/aura.hpp"
#include "shared/content/abilities/burrow.hpp"
#include "shared/content/abilities/canopy.hpp"
#include "shared/content/abilities/clearer.hpp"
#include "shared/content/abilities/collector.hpp"
#include "shared/content/abilities/explode.hpp"
#include "shared/content/abilities/gold_producer.hpp"
#include "shared/content/abilities/kindler.hpp"
#include "shared/content/abilities/lantern.hpp"
#include "shared/content/abilities/leaper.hpp"
#include "shared/content/abilities/melee.hpp"
#include "shared/content/abilities/next_phase.hpp"
#include "shared/content/abilities/obstacle.hpp"
#include "shared/content/abilities/patrol.hpp"
#include "shared/content/abilities/shooter.hpp"
#include "shared/content/abilities/snatcher.hpp"
#include "shared/content/abilities/summoner.hpp"
#include "shared/content/abilities/thief.hpp"
#include "shared/content/abilities/trail.hpp"
#include "shared/content/abilities/travel.hpp"
#include "shared/content/abilities/upgrade.hpp"
#include "shared/content/abilities/ward.hpp"

namespace lanekeep {

template <class... Specs>
using AnyOf = std::tuple<std::optional<Specs>...>;

/// Every ability that a type can list. Each spec names its own JSON key.
using Abilities =
    AnyOf<ArmourSpec, ArtillerySpec, AuraSpec, BurrowSpec, CanopySpec, ClearerSpec, CollectorSpec,
          ExplodeSpec, GoldProducerSpec, KindlerSpec, LanternSpec, LeaperSpec, MeleeSpec,
          NextPhaseSpec, ObstacleSpec, PatrolSpec, ShooterSpec, SnatcherSpec, SummonerSpec,
          ThiefSpec, TrailSpec, TravelSpec, UpgradeSpec, WardSpec>;

}  // namespace lanekeep
