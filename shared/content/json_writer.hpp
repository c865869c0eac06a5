#pragma once

#include <json/value.h>

#include "shared/content/catalog.hpp"

namespace lanekeep {

/// A whole number is written without a point.
[[nodiscard]] Json::Value number_as_json(const Range& range, std::int32_t stored);

/// A type as a pack would write it, with every default and inherited value spelt out.
[[nodiscard]] Json::Value type_as_json(UnitType type, const Catalog& catalog);

}  // namespace lanekeep
