#pragma once

#include "shared/content/fields.hpp"
#include "shared/protocol/archive.hpp"
#include "shared/support/text.hpp"

namespace lanekeep {

/// Moves a spec through an archive, and holds what it reads to the limits of a pack file.
template <class Archive>
class WireFields final : public Fields {
public:
    explicit WireFields(Archive& archive) : archive_(archive) {}

    void number(const Key& /*key*/, std::optional<std::int32_t>& value,
                const Range& range) override {
        const bool needed = value.has_value() && Archive::is_loading::value;
        archive_(value);
        require(value ? *value >= range.min && *value <= range.max : !needed);
    }

    void flag(const Key& /*key*/, bool& value) override { archive_(value); }

    void text(const Key& /*key*/, std::string& value, Text role) override {
        archive_(value);
        require(value == printable(value, max_characters(role)));
    }

    void type(const Key& /*key*/, TypeId& value, Kind /*kind*/) override { archive_(value); }
    void reject(std::string_view /*key*/, const std::string& /*expected*/) override {
        throw Malformed();
    }

private:
    void pick(const Key& /*key*/, std::size_t& index,
              std::span<const std::string_view> names) override {
        archive_(index);
        require(index < names.size());
    }

    Visit open_group(const Key& /*key*/, bool present) override {
        archive_(present);
        return present ? Visit::enter : Visit::clear;
    }

    std::optional<std::size_t> open_list(const Key& /*key*/, std::size_t size,
                                         std::size_t max_size) override {
        archive_(size);
        require(size <= max_size);
        return size;
    }

    bool open_item(std::size_t /*index*/, Items /*items*/) override { return true; }
    void close() override {}

    Archive& archive_;
};

}  // namespace lanekeep
