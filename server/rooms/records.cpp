#include "server/rooms/records.hpp"

namespace lanekeep {

bool note_record(Records& records, const Room& room) {
    constexpr std::ptrdiff_t kept = 10;
    const World& world = room.match().world();
    if (world.setup().goal != Goal::endure || room.info().chosen_seed) return false;
    Records::Entry entry{room.info().level, std::string(name_of(room.info().difficulty)),
                         static_cast<std::int64_t>(room.match().plan().seed >> 32), "",
                         world.standing.course.waves_survived()};
    if (entry.waves == 0) return false;
    for (const Seat& seat : std::span(world.seats).first(max_partners)) {
        if (!seat.name.empty()) entry.players += (entry.players.empty() ? "" : " and ") + seat.name;
    }

    std::vector<Records::Entry>& all = records.entries;
    const auto table_of = [](const Records::Entry& one) {
        return std::tie(one.level, one.difficulty);
    };
    const auto table = std::ranges::equal_range(all, table_of(entry), {}, table_of);
    std::vector<Records::Entry> best(table.begin(), table.end());
    if (std::ranges::any_of(best, [&](const auto& one) {
            return one.match == entry.match && one.waves >= entry.waves;
        }))
        return false;
    std::erase_if(best, [&](const auto& one) { return one.match == entry.match; });
    const auto place =
        std::ranges::upper_bound(best, entry.waves, std::greater{}, &Records::Entry::waves);
    if (place - best.begin() >= kept) return false;
    best.insert(place, std::move(entry));
    all.insert(all.erase(table.begin(), table.end()), best.begin(),
               best.begin() + std::min(std::ssize(best), kept));
    return true;
}

}  // namespace lanekeep
