#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace lanekeep {

/// Removes the first character from `text` and returns it. A byte that is not UTF-8 gives nothing.
std::optional<char32_t> pop_character(std::string_view& text);

/// How many bytes at the start of `text` are UTF-8.
[[nodiscard]] std::size_t utf8_prefix_size(std::string_view text);

/// The form in which names are compared, so that letter case does not matter.
[[nodiscard]] std::string folded(std::string_view text);

/// `text` made safe for a log, a terminal or a label: valid UTF-8 with no control or direction
/// characters, cut to `max_characters`.
[[nodiscard]] std::string printable(std::string_view text, std::size_t max_characters = 200);

[[nodiscard]] std::string_view without_bom(std::string_view text);

[[nodiscard]] std::string_view trimmed(std::string_view text);

/// The candidate that `word` is most likely a misspelling of, if any is close.
[[nodiscard]] std::optional<std::string> nearest(std::string_view word,
                                                 std::span<const std::string> candidates);

/// ` (did you mean "Archer"?)`, or nothing.
[[nodiscard]] std::string suggestion(std::string_view word,
                                     std::span<const std::string> candidates);

/// Such as "1:05", or "2:01:05".
[[nodiscard]] std::string clock_time(std::int64_t seconds);

/// With every character that means something in HTML or SVG escaped.
[[nodiscard]] std::string html_text(std::string_view text);

}  // namespace lanekeep
