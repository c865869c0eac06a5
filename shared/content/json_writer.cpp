#include "shared/content/json_writer.hpp"

namespace lanekeep {
namespace {

class JsonWriter final : public Fields {
public:
    JsonWriter(Json::Value& root, const Catalog& catalog) : catalog_(catalog), scopes_{&root} {}

    void number(const Key& key, std::optional<std::int32_t>& value, const Range& range) override {
        if (value) slot(key) = number_as_json(range, *value);
    }
    void flag(const Key& key, bool& value) override { slot(key) = value; }
    void text(const Key& key, std::string& value, Text /*role*/) override {
        if (!value.empty()) slot(key) = value;
    }
    void type(const Key& key, TypeId& value, Kind /*kind*/) override {
        slot(key) = catalog_[value].name;
    }

private:
    Json::Value& slot(const Key& key) {
        return key.name.empty() ? *scopes_.back() : (*scopes_.back())[std::string(key.name)];
    }

    void pick(const Key& key, std::size_t& index,
              std::span<const std::string_view> names) override {
        slot(key) = std::string(names[index]);
    }
    Visit open_group(const Key& key, bool present) override {
        if (!present) return Visit::skip;
        scopes_.push_back(&(slot(key) = Json::objectValue));
        return Visit::enter;
    }
    std::optional<std::size_t> open_list(const Key& key, std::size_t size,
                                         std::size_t /*max_size*/) override {
        scopes_.push_back(&(slot(key) = Json::arrayValue));
        return size;
    }
    bool open_item(std::size_t /*index*/, Items /*items*/) override {
        scopes_.push_back(&scopes_.back()->append({}));
        return true;
    }
    void close() override { scopes_.pop_back(); }

    const Catalog& catalog_;
    std::vector<Json::Value*> scopes_;
};

}  // namespace

Json::Value number_as_json(const Range& range, std::int32_t stored) {
    if (stored % range.scale == 0) return stored / range.scale;
    return range.written(stored);
}

Json::Value type_as_json(UnitType type, const Catalog& catalog) {
    Json::Value json;
    JsonWriter writer(json, catalog);
    type.extends.clear();
    type.describe(writer);
    return json;
}

}  // namespace lanekeep
