#include "shared/content/json_fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "shared/support/text.hpp"

namespace lanekeep {
namespace {

std::string shown(const Json::Value& node) {
    if (node.isObject()) return "an object";
    if (node.isArray()) return fmt::format("a list of {}", node.size());
    return printable(compact_json(node), 80);
}

std::optional<std::int32_t> stored_number(const Json::Value& node, const Range& range) {
    if (!node.isNumeric() || (range.scale == 1 && !node.isIntegral())) return std::nullopt;
    const double number = node.asDouble();
    if (number < range.written(range.min) || number > range.written(range.max)) return std::nullopt;
    return static_cast<std::int32_t>(std::lround(number * range.scale));
}

}  // namespace

void Subject::fault(const Json::Value& where, const std::string& message) const {
    faults.add({file, document.line_of(where), label + ": " + message});
}

const Json::Value* JsonFields::lookup(const Key& key, const auto& expected) {
    Scope& scope = scopes_.back();
    if (key.name.empty()) return scope.node;
    scope.keys.emplace_back(key.name);
    const Json::Value* node = find_member(*scope.node, key.name);
    if (node != nullptr) return node;
    if (key.need == Need::always || (key.need == Need::unless_inherited && !inherits_)) {
        subject_.fault(*scope.node,
                       fmt::format("{} is missing; expected {}",
                                   scope.reported.emplace_back(path_to(key.name)), expected()));
    }
    return nullptr;
}

void JsonFields::number(const Key& key, std::optional<std::int32_t>& value, const Range& range) {
    const Json::Value* node = lookup(key, [&] { return in_words(range); });
    if (node == nullptr) return;
    const auto stored = stored_number(*node, range);
    if (!stored) {
        const bool quoted = node->isString();
        wrong(*node, path_to(key.name), in_words(range) + (quoted ? ", without quotes" : ""));
    } else if (*stored == 0 && node->asDouble() != 0) {
        wrong(*node, path_to(key.name), "0, or at least 0.001");
    } else {
        value = stored;
    }
}

void JsonFields::flag(const Key& key, bool& value) {
    const auto expected = [] { return "true or false"; };
    const Json::Value* node = lookup(key, expected);
    if (node == nullptr) return;
    if (node->isBool()) {
        value = node->asBool();
    } else {
        wrong(*node, path_to(key.name), expected());
    }
}

void JsonFields::text(const Key& key, std::string& value, Text role) {
    const auto expected = [&] {
        return fmt::format("one line of text, up to {} characters", max_characters(role));
    };
    const Json::Value* node = lookup(key, expected);
    if (node == nullptr) return;
    const std::string written(node->isString() ? trimmed(node->asString()) : "");
    if (!node->isString() || (written.empty() && role != Text::prose) ||
        printable(written, max_characters(role)) != written) {
        wrong(*node, path_to(key.name), expected());
    } else if (role == Text::sprite && !names_.any_sprite &&
               !std::ranges::binary_search(names_.sprites, folded(written))) {
        wrong(*node, path_to(key.name),
              "a sprite in the pack's art folder or a built-in one" +
                  suggestion(written, names_.sprites));
    } else {
        value = role == Text::sprite || role == Text::cue ? folded(written) : written;
    }
}

void JsonFields::type(const Key& key, TypeId& value, Kind kind) {
    const auto expected = [&] { return fmt::format("the name of a {}", name_of(kind)); };
    const Json::Value* node = lookup(key, expected);
    if (node == nullptr) return;
    const std::string name(node->isString() ? trimmed(node->asString()) : "");
    if (const auto id = names_.catalog->find(kind, name)) {
        value = *id;
    } else if (!names_.unreadable.contains(kind)) {
        const bool hopeless = name.empty() || subject_.faults.full();
        wrong(*node, path_to(key.name),
              expected() + (hopeless ? "" : suggestion(name, names_.catalog->names(kind))));
    }
}

void JsonFields::pick(const Key& key, std::size_t& index, std::span<const std::string_view> names) {
    const auto expected = [&] { return fmt::format("one of {}", fmt::join(names, ", ")); };
    const Json::Value* node = lookup(key, expected);
    if (node == nullptr) return;
    const std::string word = node->isString() ? folded(node->asString()) : "";
    const auto found = std::ranges::find(names, word);
    if (found != names.end()) {
        index = found - names.begin();
    } else {
        wrong(*node, path_to(key.name), expected());
    }
}

void JsonFields::reject(std::string_view key, const std::string& expected) {
    // A value that was wrong or missing has been reported, and what is left is only a default.
    if (std::ranges::count(scopes_.back().reported, path_to(key)) != 0) return;
    if (const Json::Value* node = find_member(*scopes_.back().node, key)) {
        wrong(*node, path_to(key), expected);
    } else {
        subject_.fault(*scopes_.back().node,
                       fmt::format("{} is missing; expected {}", path_to(key), expected));
    }
}

Fields::Visit JsonFields::open_group(const Key& key, bool /*present*/) {
    const Json::Value* node = lookup(key, [] { return "an object"; });
    if (node == nullptr) return Visit::skip;
    if (node->isNull()) return Visit::clear;
    return open_object(*node, path_to(key.name)) ? Visit::enter : Visit::skip;
}

std::optional<std::size_t> JsonFields::open_list(const Key& key, std::size_t /*size*/,
                                                 std::size_t max_size) {
    const auto expected = [&] { return fmt::format("a list of at most {}", max_size); };
    const Json::Value* node = lookup(key, expected);
    if (node == nullptr) return std::nullopt;
    if (!node->isArray() || node->size() > max_size) {
        wrong(*node, path_to(key.name), expected());
        return std::nullopt;
    }
    scopes_.push_back({node, path_to(key.name)});
    return node->size();
}

bool JsonFields::open_item(std::size_t index, Items items) {
    const Json::Value& node = (*scopes_.back().node)[static_cast<Json::ArrayIndex>(index)];
    std::string path = fmt::format("{}[{}]", scopes_.back().path, index);
    if (items == Items::objects) return open_object(node, std::move(path));
    scopes_.push_back({&node, std::move(path)});
    return true;
}

bool JsonFields::open_object(const Json::Value& node, std::string path) {
    if (!node.isObject()) {
        wrong(node, path.empty() ? "it" : path, "an object, in { }");
        return false;
    }
    scopes_.push_back({&node, std::move(path)});
    return true;
}

/// Whatever the spec did not ask for is a mistake.
void JsonFields::close() {
    const Scope& scope = scopes_.back();
    for (auto member = scope.node->begin(); !scope.keys.empty() && member != scope.node->end();
         ++member) {
        const std::string name = member.name();
        if (name == "$schema" || std::ranges::find(scope.keys, name) != scope.keys.end()) continue;
        const auto known = std::ranges::find(scope.keys, folded(name), folded);
        if (known == scope.keys.end()) {
            const std::string hint = subject_.faults.full() ? "" : suggestion(name, scope.keys);
            subject_.fault(*member, fmt::format("unknown key \"{}\"{}; expected one of {}",
                                                path_to(printable(name, 64)), hint,
                                                fmt::join(scope.keys, ", ")));
        } else if (find_member(*scope.node, *known) != &*member) {
            subject_.fault(*member, fmt::format("{} is given twice, in different letter case",
                                                path_to(*known)));
        }
    }
    scopes_.pop_back();
}

std::string JsonFields::path_to(std::string_view key) const {
    const std::string& path = scopes_.back().path;
    return fmt::format("{}{}{}", path, path.empty() || key.empty() ? "" : ".", key);
}

void JsonFields::wrong(const Json::Value& node, const std::string& path,
                       const std::string& expected) {
    if (!scopes_.empty()) scopes_.back().reported.push_back(path);
    subject_.fault(node, fmt::format("{} is {}; expected {}", path, shown(node), expected));
}

}  // namespace lanekeep
