#pragma once

#include "shared/content/fields.hpp"

namespace lanekeep {

/// Another type of the same kind, which an ability names. An ability with a member `kin` has it
/// checked by the reader and found by the catalog.
struct Kin {
    enum class Role : std::uint8_t { any, roamer, obstacle };

    std::string_view key;
    Role role = Role::any;
    std::string name;
    std::optional<TypeId> type;  ///< Filled in by the catalog.

    void describe(Fields& fields, std::string_view doc) {
        fields.text({key, doc, Need::unless_inherited}, name, Text::name);
    }
};

}  // namespace lanekeep
