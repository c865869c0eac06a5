#pragma once

// The lines that a bot writes.

#include "client/bot/table/chair.hpp"

namespace lanekeep {

/// The state, with the events since it was last given.
[[nodiscard]] std::string state_json(Chair& chair);
[[nodiscard]] std::string types_json(const Catalog& catalog);
[[nodiscard]] std::string room_json(Chair& chair);
[[nodiscard]] std::string verdict_json(Verdict verdict);
/// The first line of a bot that has its place; a later place also has its `client` number.
[[nodiscard]] std::string seated_json(Chair& chair,
                                      std::optional<std::size_t> client = std::nullopt);
[[nodiscard]] std::string failure_json(std::string_view why, const std::string& message);

}  // namespace lanekeep
