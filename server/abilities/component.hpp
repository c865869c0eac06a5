#pragma once

// What a component's header needs. The world itself lists the components, so it can only be named.

#include "server/world/entity.hpp"

namespace lanekeep {

class World;

}  // namespace lanekeep
