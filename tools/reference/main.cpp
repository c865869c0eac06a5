// Usage: lanekeep-reference write|check CHECKOUT
// Writes the files that are generated from the specs, or fails if any is out of date.
#include <fmt/core.h>

#include "shared/content/catalog.hpp"
#include "shared/content/level.hpp"
#include "shared/support/files.hpp"
#include "shared/support/json.hpp"
#include "tools/reference/reference_page.hpp"
#include "tools/reference/schema_fields.hpp"

namespace lanekeep {
namespace {

void strip_notes(Json::Value& schema) {
    if (!schema.isObject()) return;
    schema.removeMember("x-order");
    schema.removeMember("x-accepts");
    for (Json::Value& member : schema) strip_notes(member);
}

std::string schema_file(Json::Value schema) {
    strip_notes(schema);
    schema["$schema"] = "http://json-schema.org/draft-07/schema#";
    return indented_json(schema);
}

std::map<FilePath, std::string> generated_files() {
    std::map<FilePath, std::string> files;
    std::map<Kind, Json::Value> types;
    for (const Kind kind : authored_kinds) {
        Json::Value list;
        list["type"] = "array";
        list["maxItems"] = static_cast<int>(max_types_per_file);
        list["items"] = types[kind] = SchemaFields::of(UnitType::blank(kind));
        files[fmt::format("data/schema/{}s.schema.json", name_of(kind))] = schema_file(list);
    }
    Json::Value level = SchemaFields::of(Level{});
    files["docs/reference.md"] = reference_page(types, level);
    level["properties"]["$schema"]["type"] = "string";
    files["data/schema/level.schema.json"] = schema_file(level);
    return files;
}

int run(std::string_view mode, const FilePath& checkout) {
    int status = 0;
    for (const auto& [file, text] : generated_files()) {
        if (mode == "write") write_file(checkout / file, text);
        if (read_file(checkout / file, std::size_t{1} << 20) == text) continue;
        fmt::print(stderr, "{} is out of date: run ./run reference\n", file.string());
        status = 1;
    }
    return status;
}

}  // namespace
}  // namespace lanekeep

int main(int argc, char** argv) try {
    if (argc != 3) throw std::invalid_argument("usage: lanekeep-reference write|check CHECKOUT");
    return lanekeep::run(argv[1], argv[2]);
} catch (const std::exception& error) {
    std::fprintf(stderr, "lanekeep-reference: %s\n", error.what());
    return 1;
}
