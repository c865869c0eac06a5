#include "shared/support/json.hpp"

#include <json/reader.h>
#include <json/writer.h>

#include <algorithm>
#include <memory>
#include <sstream>

#include "shared/support/text.hpp"

namespace lanekeep {
namespace {

std::unique_ptr<Json::CharReader> make_reader() {
    Json::CharReaderBuilder builder;
    builder["collectComments"] = false;
    builder["rejectDupKeys"] = true;
    builder["failIfExtra"] = true;
    builder["stackLimit"] = JsonDocument::max_depth;
    return std::unique_ptr<Json::CharReader>(builder.newCharReader());
}

/// JsonCpp reports "* Line 3, Column 5\n  What is wrong\n".
JsonError error_from(const std::string& report, std::string_view text,
                     std::span<const std::size_t> later_line_starts) {
    std::istringstream stream(report);
    std::string skipped;
    std::string message;
    std::size_t line = 1;
    std::size_t column = 1;
    stream >> skipped >> skipped >> line >> skipped >> skipped >> column;
    std::getline(stream, skipped);
    std::getline(stream, message);
    JsonError error(static_cast<int>(line), "not valid JSON: " + printable(trimmed(message)));
    const std::size_t start = line - 2 < later_line_starts.size() ? later_line_starts[line - 2] : 0;
    const std::string_view rest = text.substr(std::min(start + column - 1, text.size()));
    error.excerpt = printable(rest.substr(0, rest.find_first_of("\r\n")), 20);
    return error;
}

/// JsonCpp reads a lone minus sign as 0.
const Json::Value* find_lone_minus(const Json::Value& value, std::string_view text) {
    if (value.isNumeric() &&
        text.substr(value.getOffsetStart(), value.getOffsetLimit() - value.getOffsetStart()) == "-")
        return &value;
    for (const Json::Value& member : value) {
        if (const Json::Value* found = find_lone_minus(member, text)) return found;
    }
    return nullptr;
}

std::string written(const Json::Value& value, const char* indentation) {
    Json::StreamWriterBuilder builder;
    builder["indentation"] = indentation;
    builder["commentStyle"] = "None";
    builder["precision"] = 15;
    builder["emitUTF8"] = true;
    return Json::writeString(builder, value);
}

}  // namespace

JsonDocument::JsonDocument(std::string_view text) {
    // JsonCpp counts offsets from after the BOM, so lines must be counted from there too.
    text = without_bom(text);
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool lone_return = text[i] == '\r' && !text.substr(i + 1).starts_with('\n');
        if (text[i] == '\n' || lone_return) line_starts_.push_back(i + 1);
    }

    // JsonCpp takes a NUL for the end of the text, and UTF-16 is full of them.
    const std::size_t readable = std::min(utf8_prefix_size(text), text.find('\0'));
    if (readable < text.size()) {
        throw JsonError(line_at(readable), "not UTF-8 text: save the file as UTF-8");
    }

    if (trimmed(text).empty()) throw JsonError(1, "not valid JSON: it is empty");

    std::string report;
    try {
        if (!make_reader()->parse(text.data(), text.data() + text.size(), &root_, &report))
            throw error_from(report, text, line_starts_);
    } catch (const Json::Exception&) {
        throw JsonError(1, "nested more than " + std::to_string(max_depth) + " levels deep");
    }
    if (const Json::Value* minus = find_lone_minus(root_, text)) {
        throw JsonError(line_of(*minus), "not valid JSON: a minus sign needs a number after it");
    }
}

int JsonDocument::line_of(const Json::Value& value) const {
    return line_at(static_cast<std::size_t>(value.getOffsetStart()));
}

int JsonDocument::line_at(std::size_t offset) const {
    return 1 +
           static_cast<int>(std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin());
}

std::string compact_json(const Json::Value& value) { return written(value, ""); }

std::string indented_json(const Json::Value& value) { return written(value, "  ") + '\n'; }

const Json::Value* find_member(const Json::Value& object, std::string_view key) {
    if (!object.isObject()) return nullptr;
    if (const Json::Value* exact = object.find(key.data(), key.data() + key.size())) return exact;
    const std::string wanted = folded(key);
    for (auto member = object.begin(); member != object.end(); ++member) {
        if (folded(member.name()) == wanted) return &*member;
    }
    return nullptr;
}

}  // namespace lanekeep
