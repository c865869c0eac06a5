#pragma once

#include <optional>
#include <tuple>

#include "shared/content/abilities/armour.hpp"
#include "shared/content/abilities/explode.hpp"
#include "shared/content/abilities/gold_producer.hpp"
#include "shared/content/abilities/shooter.hpp"

namespace lanekeep {

template <class... Specs>
using AnyOf = std::tuple<std::optional<Specs>...>;

/// Every ability that a type can list. Each spec names its own JSON key.
using Abilities = AnyOf<ArmourSpec, ExplodeSpec, GoldProducerSpec, ShooterSpec>;

}  // namespace lanekeep
