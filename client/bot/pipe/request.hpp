#pragma once

#include <optional>
#include <span>

#include "shared/content/field.hpp"
#include "shared/support/json.hpp"
#include "shared/support/named_error.hpp"

namespace lanekeep {

struct BadRequest : std::runtime_error {
    using runtime_error::runtime_error;
};

/// A well-formed request that the pipe itself turns down.
struct Declined : NamedError {
    using NamedError::NamedError;
};

/// One line of the pipe. Keys match in any letter case, and every getter throws BadRequest.
class Request {
public:
    static constexpr std::size_t max_bytes = std::size_t{64} * 1024;

    explicit Request(std::string_view line);

    [[nodiscard]] bool has(std::string_view key) const { return find(key) != nullptr; }
    [[nodiscard]] std::string text(std::string_view key) const;
    [[nodiscard]] bool flag(std::string_view key, bool otherwise) const;
    [[nodiscard]] double number(std::string_view key, double min, double max) const;
    [[nodiscard]] std::int32_t whole(std::string_view key, std::int32_t min,
                                     std::int32_t max) const;
    /// One that is out of any range stays out of range, for the server to refuse.
    [[nodiscard]] std::int32_t whole(std::string_view key) const;
    /// The position of its text among `names`.
    [[nodiscard]] std::size_t choice(std::string_view key,
                                     std::span<const std::string_view> names) const;
    [[nodiscard]] std::optional<std::uint64_t> seed() const;
    [[nodiscard]] Cell cell() const { return {.row = whole("row"), .col = whole("col")}; }

    /// Throws if it has a key that nobody has asked for. Call it before acting.
    void expect_no_more() const;

private:
    [[nodiscard]] const Json::Value* find(std::string_view key) const;
    [[nodiscard]] const Json::Value& member(std::string_view key, auto fits, auto expected) const;

    JsonDocument document_;
    mutable std::vector<std::string_view> asked_;  ///< Keys are literals, so views of them last.
};

}  // namespace lanekeep
