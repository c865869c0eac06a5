#include "shared/content/fields.hpp"

#include <fmt/core.h>

namespace lanekeep {

std::string in_words(const Range& range) {
    return fmt::format("a {}number from {} to {}{}", range.scale == 1 ? "whole " : "",
                       range.written(range.min), range.written(range.max),
                       range.unit.empty() ? "" : fmt::format(" ({})", range.unit));
}

}  // namespace lanekeep
