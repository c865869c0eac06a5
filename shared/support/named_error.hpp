#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace lanekeep {

/// A failure that scripts know by a name, such as "damaged".
struct NamedError : std::runtime_error {
    NamedError(std::string_view name, const std::string& message)
        : std::runtime_error(message), why(name) {}
    std::string_view why;
};

}  // namespace lanekeep
