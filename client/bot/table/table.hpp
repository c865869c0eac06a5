#pragma once

#include <functional>

#include "client/player/online_player.hpp"
#include "server/embedded/embedded.hpp"

namespace lanekeep {

/// Runs one player for a caller that blocks.
class Line {
public:
    virtual ~Line() = default;

    /// Calls `done` at once, and then as news comes, until it returns true or the player has ended.
    /// The player and its listener may be used only in there.
    virtual void until(const std::function<bool(Player&, Instant)>& done) = 0;
    /// Where the clock is the caller's own: plays so many ticks at once, and returns true.
    virtual bool play(Tick /*ticks*/) { return false; }
};

/// What a tester can do to a server of their own.
struct Backstage {
    OfflineServer& server;
    Instant now;
};

/// A server as bots meet it, alike online and offline.
class Table {
public:
    virtual ~Table() = default;

    /// The table and `listener` must outlive the line.
    [[nodiscard]] virtual std::unique_ptr<Line> call(const Join& join,
                                                     PlayerListener& listener) = 0;
    /// Nothing online.
    [[nodiscard]] virtual std::optional<Backstage> backstage() { return std::nullopt; }
};

/// The real server in this thread, on a clock of its own. In calm weather it moves only in `play`.
[[nodiscard]] std::unique_ptr<Table> open_offline_table(std::shared_ptr<const Pack> pack,
                                                        const Weather& weather = {},
                                                        std::uint64_t weather_seed = 0);

/// Every line ends once `abandoned` returns true.
[[nodiscard]] std::unique_ptr<Table> open_online_table(
    OnlinePlan plan, std::function<bool()> abandoned = [] { return false; });

}  // namespace lanekeep
