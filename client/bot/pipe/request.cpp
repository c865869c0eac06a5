#include "client/bot/pipe/request.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

#include "shared/support/text.hpp"

namespace lanekeep {
namespace {

bool is_whole(const Json::Value& value) {
    return value.isNumeric() && std::trunc(value.asDouble()) == value.asDouble();
}

bool is_between(const Json::Value& value, double min, double max) {
    return value.isNumeric() && value.asDouble() >= min && value.asDouble() <= max;
}

JsonDocument parsed(std::string_view line) try {
    if (line.size() > Request::max_bytes) throw BadRequest("the line is longer than 64 KiB");
    return JsonDocument(line);
} catch (const JsonError& error) {
    throw BadRequest(error.what());
}

}  // namespace

Request::Request(std::string_view line) : document_(parsed(line)) {
    if (!document_.root().isObject()) throw BadRequest("a request is a JSON object");
}

const Json::Value* Request::find(std::string_view key) const {
    if (std::ranges::count(asked_, key) == 0) asked_.push_back(key);
    const Json::Value* value = find_member(document_.root(), key);
    return value != nullptr && !value->isNull() ? value : nullptr;
}

const Json::Value& Request::member(std::string_view key, auto fits, auto expected) const {
    const Json::Value* value = find(key);
    if (value != nullptr && fits(*value)) return *value;
    throw BadRequest(fmt::format("\"{}\" {}must be {}", key,
                                 value == nullptr ? "is missing, and " : "", expected()));
}

std::string Request::text(std::string_view key) const {
    return member(key, std::mem_fn(&Json::Value::isString), [] { return "text"; }).asString();
}

bool Request::flag(std::string_view key, bool otherwise) const {
    if (!has(key)) return otherwise;
    return member(key, std::mem_fn(&Json::Value::isBool), [] { return "true or false"; }).asBool();
}

double Request::number(std::string_view key, double min, double max) const {
    const auto fits = [&](const Json::Value& value) { return is_between(value, min, max); };
    return member(key, fits, [&] { return fmt::format("a number from {} to {}", min, max); })
        .asDouble();
}

std::int32_t Request::whole(std::string_view key, std::int32_t min, std::int32_t max) const {
    const auto fits = [&](const Json::Value& value) {
        return is_whole(value) && is_between(value, min, max);
    };
    return member(key, fits, [&] { return fmt::format("a whole number from {} to {}", min, max); })
        .asInt();
}

std::int32_t Request::whole(std::string_view key) const {
    const double number = member(key, is_whole, [] { return "a whole number"; }).asDouble();
    return static_cast<std::int32_t>(
        std::clamp<double>(number, -1, std::numeric_limits<int>::max()));
}

std::size_t Request::choice(std::string_view key, std::span<const std::string_view> names) const {
    const std::string word = folded(text(key));
    const auto found = std::ranges::find(names, word);
    if (found != names.end()) return found - names.begin();
    throw BadRequest(
        fmt::format("\"{}\" must be one of {}{}", key, fmt::join(names, ", "),
                    suggestion(word, std::vector<std::string>(names.begin(), names.end()))));
}

std::optional<std::uint64_t> Request::seed() const {
    if (!has("seed")) return std::nullopt;
    return member("seed", std::mem_fn(&Json::Value::isUInt64),
                  [] { return "a whole number from 0, within 64 bits"; })
        .asUInt64();
}

void Request::expect_no_more() const {
    const Json::Value& root = document_.root();
    for (auto entry = root.begin(); entry != root.end(); ++entry) {
        const std::string key = entry.name();
        if (entry->isNull() || std::ranges::count(asked_, key) != 0 ||
            std::ranges::count(asked_, folded(key), folded) != 0)
            continue;
        throw BadRequest(
            fmt::format("unknown key \"{}\"{}", printable(key, 64),
                        suggestion(key, std::vector<std::string>(asked_.begin(), asked_.end()))));
    }
}

}  // namespace lanekeep
