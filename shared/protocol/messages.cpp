#include "shared/protocol/messages.hpp"

#include "shared/protocol/archive.hpp"
#include "shared/protocol/validity.hpp"
#include "shared/protocol/wire_catalog.hpp"

namespace lanekeep {

void save(WireWriter& writer, const Keyframe& keyframe) {
    writer(keyframe.step, keyframe.match, *wire_form(keyframe.setup->catalog), *keyframe.setup,
           keyframe.view);
}

void load(WireReader& reader, Keyframe& keyframe) {
    reader(keyframe.step, keyframe.match);
    Setup setup{.catalog = catalog_in(reader.take_raw(reader.take()))};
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
