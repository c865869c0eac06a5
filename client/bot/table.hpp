#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "client/player/online_player.hpp"
#include "shared/content/pack.hpp"

namespace lanekeep {

/// A seat could not be had, or was lost for good.
struct Disconnected : std::runtime_error {
    explicit Disconnected(Goodbye reason)
        : std::runtime_error(std::string(explanation_of(reason))), why(reason) {}
    Goodbye why;
};

/// A match as a bot meets it: blocking calls, alike online and offline. Any may throw Disconnected.
class Table {
public:
    virtual ~Table() = default;

    [[nodiscard]] virtual std::string room() = 0;
    /// The seats that this table plays.
    [[nodiscard]] virtual std::vector<SeatId> seats() = 0;
    /// The newest state. It is good until the next call on the table.
    [[nodiscard]] virtual const Keyframe& look() = 0;
    /// Returns once `look` would show the effect.
    [[nodiscard]] virtual Verdict command(SeatId seat, const Command& command) = 0;
    /// Returns once so many ticks have been played, or the match is over.
    virtual void wait(Tick ticks) = 0;
};

/// The real server and real clients in this thread, on a clock that moves only in `wait`.
[[nodiscard]] std::unique_ptr<Table> open_offline_table(std::shared_ptr<const Pack> pack,
                                                        const Join& join);

[[nodiscard]] std::unique_ptr<Table> open_online_table(OnlinePlan plan);

}  // namespace lanekeep
