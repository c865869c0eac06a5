#include "tools/reference/reference_page.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "shared/support/json.hpp"

namespace lanekeep {
namespace {

std::vector<std::string> keys_in_order(const Json::Value& schema) {
    const Json::Value& properties = schema["properties"];
    std::vector<std::string> keys = properties.getMemberNames();
    std::ranges::sort(keys, {},
                      [&](const std::string& key) { return properties[key]["x-order"].asInt(); });
    return keys;
}

bool lists(const Json::Value& list, const std::string& key) {
    return std::find(list.begin(), list.end(), Json::Value(key)) != list.end();
}

bool is_ability(const Json::Value& property) { return property.isMember("properties"); }

std::string default_of(const Json::Value& schema, const std::string& key) {
    if (lists(schema["required"], key)) return "required";
    if (lists(schema["anyOf"][0]["required"], key)) return "required, unless inherited";
    const Json::Value& property = schema["properties"][key];
    return property.isMember("default") ? "`" + compact_json(property["default"]) + "`" : "";
}

std::string rows(const Json::Value& schema, const std::string& prefix, bool with_groups) {
    std::string text;
    for (const std::string& key : keys_in_order(schema)) {
        const Json::Value& property = schema["properties"][key];
        if (is_ability(property) && !with_groups) continue;
        text += fmt::format("| `{}{}` | {} | {} | {} |\n", prefix, key,
                            property["x-accepts"].asString(), default_of(schema, key),
                            property["description"].asString());
        text += rows(property, prefix + key + ".", true);
        text += rows(property["items"], prefix + key + "[].", true);
    }
    return text;
}

std::string table(const Json::Value& schema, bool with_groups) {
    return "| Key | Accepts | Default | Meaning |\n|---|---|---|---|\n" +
           rows(schema, "", with_groups);
}

}  // namespace

std::string reference_page(const std::map<Kind, Json::Value>& types, const Json::Value& level) {
    std::string page =
        "# Pack reference\n\n"
        "Every key that a [pack](packs.md) can use. `./run reference` writes this page and the "
        "schemas "
        "in `data/schema/` from the specs in `shared/content/`.\n\n## Types\n";
    for (const auto& [kind, schema] : types) {
        page += fmt::format("\n### {}s.json\n\n{}", name_of(kind), table(schema, false));
    }
    page +=
        "\n## Abilities\n\nAny type can have any of these, but only a defender can be a ward. A "
        "castle or a camp stays where it is, in the middle row, and our castle's armour stops a "
        "goblin for each point. `null` takes away an "
        "inherited one.\n";
    const Json::Value& any_type = types.begin()->second;
    for (const std::string& key : keys_in_order(any_type)) {
        const Json::Value& ability = any_type["properties"][key];
        if (!is_ability(ability)) continue;
        page += fmt::format("\n### {}\n\n{}\n\n{}", key, ability["description"].asString(),
                            table(ability, true));
    }
    return page + "\n## Levels\n\n" + table(level, true);
}

}  // namespace lanekeep
