#include "tools/reference/schema_fields.hpp"

#include <fmt/format.h>

#include "shared/content/json_writer.hpp"

namespace lanekeep {

Json::Value& SchemaFields::declare(const Key& key, const char* json_type,
                                   const std::string& accepts) {
    Json::Value& parent = *open_.back();
    const std::string name(key.name);
    if (name.empty()) {
        parent["type"] = json_type;
        return parent;
    }

    const Json::ArrayIndex order = parent["properties"].size();
    Json::Value& schema = parent["properties"][name];
    schema["type"] = json_type;
    schema["description"] = std::string(key.doc);
    schema["x-order"] = order;
    schema["x-accepts"] = accepts;
    if (key.need == Need::always) parent["required"].append(name);
    if (key.need == Need::unless_inherited) {
        parent["anyOf"][0]["required"].append(name);
        parent["anyOf"][1]["required"][0] = "extends";
    }
    return schema;
}

void SchemaFields::open_object(Json::Value& schema) {
    schema["type"] = "object";
    schema["additionalProperties"] = false;
    open_.push_back(&schema);
}

void SchemaFields::number(const Key& key, std::optional<std::int32_t>& value, const Range& range) {
    Json::Value& schema = declare(key, range.scale == 1 ? "integer" : "number", in_words(range));
    schema["minimum"] = number_as_json(range, range.min);
    schema["maximum"] = number_as_json(range, range.max);
    if (value && key.need == Need::optional) schema["default"] = number_as_json(range, *value);
}

void SchemaFields::flag(const Key& key, bool& value) {
    declare(key, "boolean", "true or false")["default"] = value;
}

void SchemaFields::text(const Key& key, std::string& value, Text role) {
    const std::string accepts = role == Text::sprite
                                    ? "a sprite's name"
                                    : fmt::format("up to {} characters", max_characters(role));
    Json::Value& schema = declare(key, "string", accepts);
    schema["maxLength"] = static_cast<int>(max_characters(role));
    if (!value.empty()) schema["default"] = value;
}

void SchemaFields::type(const Key& key, TypeId& /*value*/, Kind kind) {
    declare(key, "string", fmt::format("a {}'s name", name_of(kind)));
}

void SchemaFields::pick(const Key& key, std::size_t& index,
                        std::span<const std::string_view> names) {
    Json::Value& schema = declare(key, "string", fmt::format("one of {}", fmt::join(names, ", ")));
    for (const std::string_view name : names) schema["enum"].append(std::string(name));
    schema["default"] = std::string(names[index]);
}

Fields::Visit SchemaFields::open_group(const Key& key, bool /*present*/) {
    Json::Value& schema = declare(key, "object", "an object");
    open_object(schema);
    // Null takes away what was inherited.
    schema["type"] = Json::arrayValue;
    schema["type"].append("object");
    schema["type"].append("null");
    return Visit::enter;
}

std::optional<std::size_t> SchemaFields::open_list(const Key& key, std::size_t /*size*/,
                                                   std::size_t max_size) {
    Json::Value& schema = declare(key, "array", fmt::format("a list of up to {}", max_size));
    schema["maxItems"] = static_cast<int>(max_size);
    open_.push_back(&schema);
    return 1;
}

bool SchemaFields::open_item(std::size_t /*index*/, Items items) {
    Json::Value& schema = (*open_.back())["items"];
    if (items == Items::objects) {
        open_object(schema);
    } else {
        open_.push_back(&schema);
    }
    return true;
}

}  // namespace lanekeep
