#include "shared/protocol/messages.hpp"

#include "shared/protocol/validity.hpp"
#include "shared/protocol/wire_fields.hpp"

namespace lanekeep {

// Only the authored types travel; the client derives the rest as the server did.

void save(WireWriter& writer, const Keyframe& keyframe) {
    const Setup& setup = *keyframe.setup;
    writer(keyframe.step, keyframe.match, setup.catalog->authored().size());
    WireFields fields(writer);
    for (UnitType type : setup.catalog->authored()) {
        writer(type.kind);
        type.describe(fields);
    }
    writer(setup, keyframe.view);
}

void load(WireReader& reader, Keyframe& keyframe) {
    std::size_t type_count = 0;
    reader(keyframe.step, keyframe.match, type_count);
    require(type_count <= Catalog::max_authored);
    WireFields fields(reader);
    std::vector<UnitType> types;
    while (types.size() < type_count) {
        Kind kind{};
        reader(kind);
        require(std::ranges::count(authored_kinds, kind) == 1);
        types.emplace_back(UnitType::blank(kind)).describe(fields);
    }
    Setup setup{.catalog = std::make_shared<const Catalog>(std::move(types))};
    reader(setup, keyframe.view);
    require(is_valid(setup) && is_valid(setup, keyframe.view));
    keyframe.setup = std::make_shared<const Setup>(std::move(setup));
}

template <class Value>
Bytes encode(const Value& value) {
    return to_bytes(value);
}

template <class Value>
std::optional<Value> decode(ByteSpan bytes) {
    return from_bytes<Value>(bytes);
}

template Bytes encode(const ToServer&);
template Bytes encode(const ToClient&);
template Bytes encode(const Parcel&);
template Bytes encode(const ArtBundle&);
template Bytes encode(const View&);
template Bytes encode(const Seat&);
template Bytes encode(const Course&);
template std::optional<ToServer> decode(ByteSpan);
template std::optional<ToClient> decode(ByteSpan);
template std::optional<Parcel> decode(ByteSpan);
template std::optional<ArtBundle> decode(ByteSpan);
template std::optional<Seat> decode(ByteSpan);
template std::optional<Course> decode(ByteSpan);

}  // namespace lanekeep
