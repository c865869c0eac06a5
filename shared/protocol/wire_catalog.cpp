#include "shared/protocol/wire_catalog.hpp"

#include <algorithm>
#include <deque>
#include <mutex>

#include "shared/content/difficulty.hpp"
#include "shared/protocol/wire_fields.hpp"

namespace lanekeep {
namespace {

/// Pairs of a catalog and its wire form.
class RecentCatalogs {
public:
    struct Entry {
        std::shared_ptr<const Catalog> catalog;
        std::shared_ptr<const Bytes> bytes;
    };

    Entry find_or_make(auto matches, auto make) {
        const std::scoped_lock lock(mutex_);
        if (const auto found = std::ranges::find_if(entries_, matches); found != entries_.end())
            return *found;
        entries_.push_front(make());
        if (entries_.size() > 2 * static_cast<std::size_t>(Difficulty::count)) entries_.pop_back();
        return entries_.front();
    }

private:
    std::mutex mutex_;
    std::deque<Entry> entries_;
};

Bytes written(const Catalog& catalog) {
    Bytes bytes;
    WireWriter writer(bytes);
    writer(catalog.authored().size());
    WireFields fields(writer);
    for (UnitType type : catalog.authored()) {
        writer(type.kind);
        type.describe(fields);
    }
    return bytes;
}

Catalog parsed(ByteSpan bytes) {
    WireReader reader(bytes);
    std::size_t count = 0;
    reader(count);
    require(count <= Catalog::max_authored);
    WireFields fields(reader);
    std::vector<UnitType> types;
    while (types.size() < count) {
        Kind kind{};
        reader(kind);
        require(std::ranges::count(authored_kinds, kind) == 1);
        types.emplace_back(UnitType::blank(kind)).describe(fields);
    }
    require(reader.at_end());
    return Catalog(std::move(types));
}

}  // namespace

std::shared_ptr<const Bytes> wire_form(const std::shared_ptr<const Catalog>& catalog) {
    static RecentCatalogs sent;
    const auto matches = [&](const RecentCatalogs::Entry& entry) {
        return entry.catalog == catalog;
    };
    const auto make = [&] {
        return RecentCatalogs::Entry{catalog, std::make_shared<const Bytes>(written(*catalog))};
    };
    return sent.find_or_make(matches, make).bytes;
}

std::shared_ptr<const Catalog> catalog_in(ByteSpan bytes) {
    static RecentCatalogs received;
    const auto matches = [&](const RecentCatalogs::Entry& entry) {
        return std::ranges::equal(*entry.bytes, bytes);
    };
    const auto make = [&] {
        return RecentCatalogs::Entry{std::make_shared<const Catalog>(parsed(bytes)),
                                     std::make_shared<const Bytes>(bytes.begin(), bytes.end())};
    };
    return received.find_or_make(matches, make).catalog;
}

}  // namespace lanekeep
