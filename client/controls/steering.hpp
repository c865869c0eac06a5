#pragma once

#include <optional>
#include <span>

#include "client/controls/geometry.hpp"

namespace lanekeep {

/// The middle of the target that lies most plainly in direction `way` from `from`, if any does.
/// Keys and controllers move the pointer by this, so whatever a mouse can click, they can.
[[nodiscard]] std::optional<Vec> steer(std::span<const Box> targets, Vec from, Vec way);

}  // namespace lanekeep
