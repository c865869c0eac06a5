#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "shared/content/kind.hpp"
#include "shared/content/units.hpp"

namespace lanekeep {

enum class Need : std::uint8_t { optional, unless_inherited, always };

struct Key {
    std::string_view name;  ///< Empty for the plain items of a list.
    std::string_view doc;
    Need need = Need::optional;
};

/// In stored units, of which `scale` make one unit of the data file.
struct Range {
    std::int32_t min = 0;
    std::int32_t max = 0;
    std::int32_t scale = thousand;
    std::string_view unit;

    [[nodiscard]] double written(std::int32_t stored) const {
        return static_cast<double>(stored) / scale;
    }
};

namespace ranges {

constexpr Range whole(std::int32_t min, std::int32_t max) { return {min, max, 1, ""}; }
constexpr Range seconds(Duration min) { return {min, 86'400_s, thousand, "seconds"}; }
constexpr Range distance{0, 4000_units, thousand, "units"};
constexpr Range speed{1_units, 4000_units, thousand, "units a second"};
constexpr Range speed_or_still{0, speed.max, thousand, speed.unit};
constexpr Range factor{0, 1000 * thousand, thousand, ""};
constexpr Range share{0, thousand, thousand, ""};
constexpr Range health{1, 1'000'000_hp, thousand, ""};
constexpr Range damage{0, 1'000'000_hp, thousand, ""};
constexpr Range gold = whole(0, 100'000'000);

}  // namespace ranges

enum class Text : std::uint8_t { name, prose, sprite, cue };

[[nodiscard]] constexpr std::size_t max_characters(Text role) {
    return role == Text::prose ? 200 : 64;
}

/// A spec lists its fields once, in `describe(Fields&)`. The JSON reader, the range checks, the
/// wire format, the schemas and the reference page are each a Fields that visits that list.
/// A member's initial value is its default.
class Fields {
public:
    virtual ~Fields() = default;

    virtual void number(const Key& key, std::optional<std::int32_t>& value, const Range& range) = 0;
    virtual void flag(const Key& key, bool& value) = 0;
    virtual void text(const Key& key, std::string& value, Text role) = 0;
    /// The name of a type, stored as its id.
    virtual void type(const Key& key, TypeId& value, Kind kind) = 0;
    /// The same, where it may be left out.
    void maybe_type(const Key& key, std::optional<TypeId>& value, Kind kind) {
        constexpr TypeId none = std::numeric_limits<TypeId>::max();
        TypeId slot = value.value_or(none);
        type(key, slot, kind);
        value = slot != none ? std::optional(slot) : std::nullopt;
    }
    /// For a rule between fields: the value just visited under `key` cannot stand.
    virtual void reject(std::string_view /*key*/, const std::string& /*expected*/) {}

    void number(const Key& key, std::int32_t& value, const Range& range) {
        std::optional<std::int32_t> slot = value;
        number(key, slot, range);
        value = slot.value_or(value);
    }

    template <class Enum>
    void choice(const Key& key, Enum& value, std::span<const std::string_view> names) {
        auto index = static_cast<std::size_t>(value);
        pick(key, index, names);
        value = static_cast<Enum>(index);
    }

    /// A nested object that may be left out, under the key that its spec declares.
    template <class Spec>
    void group(std::optional<Spec>& slot) {
        const Visit visit = open_group(Spec::key, slot.has_value());
        if (visit == Visit::clear) slot.reset();
        if (visit != Visit::enter) return;
        (slot ? *slot : slot.emplace()).describe(*this);
        close();
    }

    enum class Items : std::uint8_t { objects, plain };

    template <class Item>
    void list(const Key& key, std::vector<Item>& items, std::size_t max_size, auto describe_item) {
        const auto size = open_list(key, items.size(), max_size);
        if (!size) return;
        items.resize(*size);
        for (std::size_t index = 0; index < *size; ++index) {
            if (!open_item(index, std::is_class_v<Item> && !std::is_same_v<Item, std::string>
                                      ? Items::objects
                                      : Items::plain))
                continue;
            describe_item(items[index]);
            close();
        }
        close();
    }

protected:
    enum class Visit : std::uint8_t { skip, clear, enter };

    virtual void pick(const Key& key, std::size_t& index,
                      std::span<const std::string_view> names) = 0;
    virtual Visit open_group(const Key& key, bool present) = 0;
    /// The size that the list should have, or nothing to leave it alone.
    virtual std::optional<std::size_t> open_list(const Key& key, std::size_t size,
                                                 std::size_t max_size) = 0;
    virtual bool open_item(std::size_t index, Items items) = 0;
    /// Ends the group, list or item that was opened last.
    virtual void close() = 0;
};

/// What a range accepts, as in "a number from 0.05 to 86400 (seconds)".
[[nodiscard]] std::string in_words(const Range& range);

}  // namespace lanekeep
