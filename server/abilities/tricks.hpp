#pragma once

#include "server/abilities/component.hpp"

namespace lanekeep {

/// Whatever a hit does to its target's wits and gear: stun, burn, strip, divert and charm.
void play_tricks(World& world, const Entity& striker, Entity& target, const OnHitSpec& on_hit);

}  // namespace lanekeep
