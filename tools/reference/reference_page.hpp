#pragma once

#include <json/value.h>

#include <map>
#include <string>

#include "shared/content/kind.hpp"

namespace lanekeep {

/// docs/reference.md, from the schemas of one type of each kind and of a level.
[[nodiscard]] std::string reference_page(const std::map<Kind, Json::Value>& types,
                                         const Json::Value& level);

}  // namespace lanekeep
