#pragma once

#include <json/value.h>

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace lanekeep {

struct JsonError : std::runtime_error {
    JsonError(int at_line, const std::string& message)
        : std::runtime_error(message), line(at_line) {}
    int line;
    std::string excerpt;  ///< From where it goes wrong. It is kept out of the message, as it may be
                          ///< a secret.
};

/// JSON as people save it: a BOM, comments, trailing commas and any line ends are all fine.
class JsonDocument {
public:
    static constexpr int max_depth = 32;

    /// Throws JsonError.
    explicit JsonDocument(std::string_view text);

    [[nodiscard]] const Json::Value& root() const { return root_; }
    [[nodiscard]] int line_of(const Json::Value& value) const;

private:
    [[nodiscard]] int line_at(std::size_t offset) const;

    Json::Value root_;
    std::vector<std::size_t> line_starts_;
};

/// On one line, with numbers as people write them.
[[nodiscard]] std::string compact_json(const Json::Value& value);
[[nodiscard]] std::string indented_json(const Json::Value& value);

/// The member whose key is `key` in any letter case, or null.
[[nodiscard]] const Json::Value* find_member(const Json::Value& object, std::string_view key);

}  // namespace lanekeep
