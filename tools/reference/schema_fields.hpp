#pragma once

#include <json/value.h>

#include "shared/content/fields.hpp"

namespace lanekeep {

/// Builds the JSON Schema of whatever it visits. It must visit a spec that has its defaults.
class SchemaFields final : public Fields {
public:
    /// Each property also gets "x-order", its place in the spec, and "x-accepts", in words.
    [[nodiscard]] static Json::Value of(auto spec) {
        SchemaFields fields;
        fields.open_object(fields.root_);
        spec.describe(fields);
        return fields.root_;
    }

    void number(const Key& key, std::optional<std::int32_t>& value, const Range& range) override;
    void flag(const Key& key, bool& value) override;
    void text(const Key& key, std::string& value, Text role) override;
    void type(const Key& key, TypeId& value, Kind kind) override;

private:
    void pick(const Key& key, std::size_t& index, std::span<const std::string_view> names) override;
    Visit open_group(const Key& key, bool present) override;
    std::optional<std::size_t> open_list(const Key& key, std::size_t size,
                                         std::size_t max_size) override;
    bool open_item(std::size_t index, Items items) override;
    void close() override { open_.pop_back(); }

    Json::Value& declare(const Key& key, const char* json_type, const std::string& accepts);
    void open_object(Json::Value& schema);

    Json::Value root_;
    std::vector<Json::Value*> open_;
};

}  // namespace lanekeep
