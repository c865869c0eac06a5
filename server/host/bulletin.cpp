#include "server/host/bulletin.hpp"

#include "shared/support/usage.hpp"

namespace lanekeep {

Bulletin Bulletin::of(Station& station, bool lists_rooms) {
    const Usage usage = Usage::now();
    Bulletin bulletin{.condition = station.condition(),
                      .saving = !station.store.failing(),
                      .draining = !station.takes_rooms,
                      .uptime = Clock::now() - station.started_at,
                      .cpu_seconds = usage.cpu_seconds,
                      .peak_memory_bytes = usage.peak_memory_bytes};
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
