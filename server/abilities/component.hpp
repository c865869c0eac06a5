#pragma once

// What a component's header needs. The world itself lists the components, so it can only be named.

#include "server/world/entity.hpp"

namespace lanekeep {

class World;

/// Something done on the first tick that it could be counts as done when it was due, so the
/// remainder carries over and an interval is exact in the long run.
[[nodiscard]] constexpr Moment on_schedule(Moment due, Moment now) {
    return now - due < tick_length ? due : now;
}

}  // namespace lanekeep
