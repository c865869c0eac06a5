#include "server/match/journal.hpp"

#include "shared/protocol/archive.hpp"
#include "shared/protocol/validity.hpp"

namespace lanekeep {

void Journal::note(Tick tick, const Deed& deed) {
    if (!bytes_) return;
    WireWriter writer(*bytes_);
    writer(static_cast<std::uint32_t>(tick - std::exchange(last_tick_, tick)), deed);
    if (bytes_->size() > max_bytes) bytes_.reset();
}

std::vector<Journal::Entry> Journal::read(ByteSpan bytes) try {
    require(bytes.size() <= max_bytes);
    std::vector<Entry> entries;
    Tick tick = 0;
    for (WireReader reader(bytes); !reader.at_end();) {
        std::uint32_t ticks = 0;
        Deed deed;
        reader(ticks, deed);
        require(std::cmp_less_equal(ticks, last_tick - tick));
        entries.push_back({tick += static_cast<Tick>(ticks), std::move(deed)});
    }
    return entries;
} catch (const cereal::Exception&) {
    throw Malformed();
}

}  // namespace lanekeep
