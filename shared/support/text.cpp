#include "shared/support/text.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <numeric>
#include <vector>

namespace lanekeep {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

bool is_printable(char32_t character) {
    // The joiners are part of how emoji and several scripts are spelt.
    if (character == U'\u200c' || character == U'\u200d') return true;
    const utf8proc_property_t& kind = *utf8proc_get_property(static_cast<int>(character));
    return kind.category != UTF8PROC_CATEGORY_CC && kind.category != UTF8PROC_CATEGORY_CF &&
           kind.category != UTF8PROC_CATEGORY_ZL && kind.category != UTF8PROC_CATEGORY_ZP;
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::optional<char32_t> pop_character(std::string_view& text) {
    utf8proc_int32_t character = 0;
    const auto size = utf8proc_iterate(bytes_of(text), std::ssize(text), &character);
    text.remove_prefix(size > 0 ? size : 1);
    if (size <= 0) return std::nullopt;
    return static_cast<char32_t>(character);
}

std::size_t utf8_prefix_size(std::string_view text) {
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t read = text.size() - rest.size();
        if (!pop_character(rest)) return read;
    }
    return text.size();
}

std::string folded(std::string_view text) {
    utf8proc_uint8_t* mapped = nullptr;
    const auto size =
        utf8proc_map(bytes_of(text), std::ssize(text), &mapped,
                     static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_COMPOSE));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
    return size < 0 ? std::string(text) : std::string(mapped, mapped + size);
}

std::string printable(std::string_view text, std::size_t max_characters) {
    std::string result;
    for (std::size_t count = 0; !text.empty() && count < max_characters;) {
        const std::string_view before = text;
        const auto character = pop_character(text);
        if (!character || !is_printable(*character)) continue;
        result += before.substr(0, before.size() - text.size());
        ++count;
    }
    return result;
}

std::string_view without_bom(std::string_view text) {
    constexpr std::string_view bom = "\xEF\xBB\xBF";
    return text.substr(text.starts_with(bom) ? bom.size() : 0);
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::optional<std::string> nearest(std::string_view word, std::span<const std::string> candidates) {
    const std::string wanted = folded(printable(word, 64));
    std::size_t best_distance = std::max<std::size_t>(2, wanted.size() / 3) + 1;
    std::optional<std::string> best;
    for (const std::string& candidate : candidates) {
        const std::string offered = folded(candidate);
        const bool extends = offered.size() > 2 && wanted.size() > 2 &&
                             (offered.starts_with(wanted) || wanted.starts_with(offered));
        std::size_t distance = edit_distance(wanted, offered);
        if (extends) distance = std::min<std::size_t>(distance, 2);
        if (distance < best_distance) {
            best_distance = distance;
            best = candidate;
        }
    }
    return best;
}

std::string suggestion(std::string_view word, std::span<const std::string> candidates) {
    const auto match = nearest(word, candidates);
    return match ? " (did you mean \"" + *match + "\"?)" : "";
}

std::string clock_time(std::int64_t seconds) {
    if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string html_text(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        const bool special = std::string_view("&<>\"'").find(letter) != std::string_view::npos;
        escaped += special ? fmt::format("&#{};", int{letter}) : std::string(1, letter);
    }
    return escaped;
}

}  // namespace lanekeep
