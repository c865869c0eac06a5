#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace lanekeep {

/// A code such as FROG-7K42, made from the low 26 bits of `entropy`.
[[nodiscard]] std::string make_room_code(std::uint64_t entropy);

/// A code as someone typed it, in its proper form: any letter case, spaces and dashes are fine,
/// and O, I and L in the second half are taken for the digits that they resemble.
[[nodiscard]] std::optional<std::string> parse_room_code(std::string_view typed);

/// For a Join. What is no code still goes to the server, where it names no room, like any other.
[[nodiscard]] std::string room_code_as_typed(std::string_view typed);

}  // namespace lanekeep
