#pragma once

#include <atomic>
#include <mutex>

#include "server/rooms/server.hpp"
#include "server/store/store.hpp"

namespace lanekeep {

/// A running server, as the threads that look after it reach it.
struct Station {
    Server& server;  ///< Only while holding `turn`.
    Store& store;
    std::uint16_t port = 0;
    std::mutex turn;
    std::atomic<Instant> pumped_at{Clock::now()};
    std::atomic<bool> takes_rooms{true};
    Instant started_at = Clock::now();

    /// This and the next take no lock, so they answer even if the server is stuck.
    [[nodiscard]] bool is_ticking() const { return Clock::now() - pumped_at.load() < 3s; }
    [[nodiscard]] std::string_view condition() const {
        if (!is_ticking()) return "not ticking";
        if (store.failing()) return "ticking, but saving has stopped";
        return takes_rooms ? "ok" : "ticking, but draining";
    }
};

}  // namespace lanekeep
