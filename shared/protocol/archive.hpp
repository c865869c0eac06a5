#pragma once

// cereal's own archives allocate whatever size the input claims and accept any bool or enum.
// These check every value before it is used, and give each value exactly one encoding.

#include <cereal/cereal.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>

#include <array>
#include <concepts>
#include <limits>
#include <optional>
#include <string>

#include "shared/protocol/malformed.hpp"
#include "shared/protocol/zigzag.hpp"
#include "shared/support/bytes.hpp"

namespace lanekeep {

class WireWriter : public cereal::OutputArchive<WireWriter, cereal::AllowEmptyClassElision> {
public:
    explicit WireWriter(Bytes& bytes) : OutputArchive(this), bytes_(bytes) {}

    void put(std::uint64_t value) {
        for (; value >= 0x80; value >>= 7) bytes_.push_back((value & 0x7f) | 0x80);
        bytes_.push_back(static_cast<std::uint8_t>(value));
    }

    void put_raw(const auto& bytes) { bytes_.insert(bytes_.end(), bytes.begin(), bytes.end()); }

private:
    Bytes& bytes_;
};

class WireReader : public cereal::InputArchive<WireReader, cereal::AllowEmptyClassElision> {
public:
    /// All the lists of one message together may hold this many items.
    static constexpr std::uint64_t max_items = 40'000;

    explicit WireReader(ByteSpan bytes) : InputArchive(this), rest_(bytes) {}

    std::uint64_t take() {
        std::uint64_t value = 0;
        for (int shift = 0;; shift += 7) {
            const std::uint8_t byte = take_raw(1)[0];
            require(shift < 63 || byte == 1);
            require(shift == 0 || byte != 0);
            value |= std::uint64_t{byte & 0x7fU} << shift;
            if (byte < 0x80) return value;
        }
    }

    ByteSpan take_raw(std::uint64_t size) {
        require(size <= rest_.size());
        const ByteSpan taken = rest_.first(size);
        rest_ = rest_.subspan(size);
        return taken;
    }

    std::uint64_t take_list_size() {
        const std::uint64_t size = take();
        require(size <= rest_.size() && size <= items_left_);
        items_left_ -= size;
        return size;
    }

    [[nodiscard]] bool at_end() const { return rest_.empty(); }

private:
    ByteSpan rest_;
    std::uint64_t items_left_ = max_items;
};

template <std::integral Integer>
void save(WireWriter& writer, const Integer& value) {
    if constexpr (std::is_signed_v<Integer>) {
        writer.put(zigzag(value));
    } else {
        writer.put(value);
    }
}

template <std::integral Integer>
void load(WireReader& reader, Integer& value) {
    const std::uint64_t raw = reader.take();
    if constexpr (std::is_signed_v<Integer>) {
        require(std::in_range<Integer>(unzigzag(raw)));
        value = static_cast<Integer>(unzigzag(raw));
    } else {
        require(raw <= std::uint64_t{std::numeric_limits<Integer>::max()});
        value = static_cast<Integer>(raw);
    }
}

/// Only an enum that ends in `count` can travel, since only that can be checked.
template <class Enum>
    requires std::is_enum_v<Enum>
void save(WireWriter& writer, const Enum& value) {
    writer.put(static_cast<std::uint64_t>(value));
}

template <class Enum>
    requires std::is_enum_v<Enum>
void load(WireReader& reader, Enum& value) {
    const std::uint64_t raw = reader.take();
    require(raw < static_cast<std::uint64_t>(Enum::count));
    value = static_cast<Enum>(raw);
}

inline void save(WireWriter& writer, const std::string& text) {
    writer.put(text.size());
    writer.put_raw(text);
}

inline void load(WireReader& reader, std::string& text) {
    const ByteSpan raw = reader.take_raw(reader.take());
    text.assign(raw.begin(), raw.end());
}

inline void save(WireWriter& writer, const Bytes& bytes) {
    writer.put(bytes.size());
    writer.put_raw(bytes);
}

inline void load(WireReader& reader, Bytes& bytes) {
    const ByteSpan raw = reader.take_raw(reader.take());
    bytes.assign(raw.begin(), raw.end());
}

template <class Size>
void save(WireWriter& writer, const cereal::SizeTag<Size>& tag) {
    writer.put(tag.size);
}

template <class Size>
void load(WireReader& reader, cereal::SizeTag<Size>& tag) {
    tag.size = reader.take_list_size();
}

template <class Archive, class Value>
    requires std::same_as<Archive, WireWriter> || std::same_as<Archive, WireReader>
void serialize(Archive& archive, cereal::NameValuePair<Value>& pair) {
    archive(pair.value);
}

template <class Value>
[[nodiscard]] Bytes to_bytes(const Value& value) {
    Bytes bytes;
    bytes.reserve(64);
    WireWriter writer(bytes);
    writer(value);
    return bytes;
}

/// Nothing, if the bytes run out, are left over or hold a value out of range.
template <class Value>
[[nodiscard]] std::optional<Value> from_bytes(ByteSpan bytes) {
    try {
        WireReader reader(bytes);
        Value value{};
        reader(value);
        require(reader.at_end());
        return value;
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

}  // namespace lanekeep

CEREAL_SETUP_ARCHIVE_TRAITS(lanekeep::WireReader, lanekeep::WireWriter)

/// Prefers the checked functions above to cereal's own for enums.
template <class Archive, class Enum>
    requires std::is_enum_v<Enum>
struct cereal::specialize<Archive, Enum, cereal::specialization::non_member_load_save> {};
