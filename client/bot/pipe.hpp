#pragma once

#include <iosfwd>
#include <string>
#include <string_view>

#include "client/bot/table.hpp"

namespace lanekeep {

constexpr std::size_t max_request_bytes = std::size_t{64} * 1024;

/// The reply to one line of the pipe.
[[nodiscard]] std::string answer_request(Table& table, std::string_view line);

/// Answers each line of `in` on `out`, until the input ends.
void run_pipe(Table& table, std::istream& in, std::ostream& out);

/// The first line of a bot that has its seat.
[[nodiscard]] std::string seated_json(Table& table);
[[nodiscard]] std::string failure_json(std::string_view why, const std::string& message);

}  // namespace lanekeep
