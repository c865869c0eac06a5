#pragma once

#include <string>

#include "shared/protocol/view.hpp"

namespace lanekeep {

/// The pipe's reply to `look`, on one line.
[[nodiscard]] std::string state_json(const Setup& setup, const View& view);

/// `text` as a JSON string.
[[nodiscard]] std::string quoted_json(const std::string& text);

}  // namespace lanekeep
