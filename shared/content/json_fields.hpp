#pragma once

#include <set>
#include <string>
#include <vector>

#include "shared/content/catalog.hpp"
#include "shared/content/faults.hpp"
#include "shared/content/fields.hpp"
#include "shared/support/json.hpp"

namespace lanekeep {

/// The names that a file may refer to.
struct KnownNames {
    std::vector<std::string> sprites;  ///< Folded and sorted.
    bool any_sprite = false;           ///< For types whose art may be on another machine.
    const Catalog* catalog = nullptr;
    std::set<Kind> unreadable;  ///< Kinds whose file is broken, so any name might have been in it.
};

/// One thing that is being read, such as `defender "Archer"`, and where its faults go.
struct Subject {
    std::string file;
    const JsonDocument& document;
    std::string label;
    Faults& faults;

    void fault(const Json::Value& where, const std::string& message) const;
};

/// Reads a JSON object onto a spec. A wrong value is reported and leaves the member as it was.
class JsonFields final : public Fields {
public:
    JsonFields(const Subject& subject, const KnownNames& names)
        : subject_(subject), names_(names) {}

    /// `inherits`: the spec already holds another type's values.
    void read(const Json::Value& object, auto& spec, bool inherits = false) {
        inherits_ = inherits;
        if (!open_object(object, "")) return;
        spec.describe(*this);
        close();
    }

    void number(const Key& key, std::optional<std::int32_t>& value, const Range& range) override;
    void flag(const Key& key, bool& value) override;
    void text(const Key& key, std::string& value, Text role) override;
    void type(const Key& key, TypeId& value, Kind kind) override;
    void reject(std::string_view key, const std::string& expected) override;

private:
    struct Scope {
        const Json::Value* node;
        std::string path;
        std::vector<std::string> keys;      ///< Those that the spec has asked for.
        std::vector<std::string> reported;  ///< Paths that have a fault.
    };

    void pick(const Key& key, std::size_t& index, std::span<const std::string_view> names) override;
    Visit open_group(const Key& key, bool present) override;
    std::optional<std::size_t> open_list(const Key& key, std::size_t size,
                                         std::size_t max_size) override;
    bool open_item(std::size_t index, Items items) override;
    void close() override;

    bool open_object(const Json::Value& node, std::string path);
    const Json::Value* lookup(const Key& key, const auto& expected);
    [[nodiscard]] std::string path_to(std::string_view key) const;
    void wrong(const Json::Value& node, const std::string& path, const std::string& expected);

    const Subject& subject_;
    const KnownNames& names_;
    bool inherits_ = false;
    std::vector<Scope> scopes_;
};

}  // namespace lanekeep
