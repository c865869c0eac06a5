#pragma once

#include "server/host/station.hpp"

namespace lanekeep {

/// What anyone may know of a server, copied at one moment. It holds no address and no private code.
struct Bulletin {
    std::string_view condition;
    bool saving = true;
    bool draining = false;
    Elapsed uptime{};
    double cpu_seconds = 0;
    std::int64_t peak_memory_bytes = 0;
    std::array<int, static_cast<std::size_t>(Phase::count)> rooms{};
    std::size_t connections = 0;
    ServerFigures figures;
    std::vector<ListedRoom> listed;
    Records records;

    [[nodiscard]] static Bulletin of(Station& station, bool lists_rooms);
};

/// In Prometheus's text format.
[[nodiscard]] std::string metrics_text(const Bulletin& bulletin);
/// One page that needs no other file, and no script. `load` is a share of a core.
[[nodiscard]] std::string status_page(const Bulletin& bulletin, double load);

}  // namespace lanekeep
