#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace lanekeep {

/// Formats a short text without allocating.
class Label {
public:
    template <class... Arguments>
    explicit Label(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
        const auto written = fmt::format_to_n(text_.data(), text_.size(), format,
                                              std::forward<Arguments>(arguments)...);
        size_ = std::min(written.size, text_.size());
    }

    operator std::string_view() const { return {text_.data(), size_}; }

private:
    std::array<char, 400> text_;
    std::size_t size_ = 0;
};

}  // namespace lanekeep
