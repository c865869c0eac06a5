#include "server/host/bulletin.hpp"

#include <sys/resource.h>

#include <ctime>

namespace lanekeep {

Bulletin Bulletin::of(Station& station, bool lists_rooms) {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    Bulletin bulletin{.condition = station.condition(),
                      .saving = !station.store.failing(),
                      .draining = !station.takes_rooms,
                      .uptime = Clock::now() - station.started_at,
                      .cpu_seconds = static_cast<double>(std::clock()) / CLOCKS_PER_SEC,
                      .peak_memory_bytes = std::int64_t{usage.ru_maxrss} * 1024};
    const std::scoped_lock lock(station.turn);
    const Server& server = station.server;
    for (const Room* room : server.rooms())
        ++bulletin.rooms.at(static_cast<std::size_t>(room->match().world().phase()));
    bulletin.connections = server.connection_count();
    bulletin.figures = server.figures();
    if (lists_rooms) bulletin.listed = server.listed_rooms();
    bulletin.records = server.records();
    return bulletin;
}

}  // namespace lanekeep
