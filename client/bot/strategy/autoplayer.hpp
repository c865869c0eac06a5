#pragma once

#include "client/bot/strategy/strategy.hpp"

namespace lanekeep {

/// Plays a seat by a strategy, match after match: it drafts, gets ready, and keeps a human pace.
class Autoplayer {
public:
    static constexpr Tick rest_after_coin = tick_of(400_ms);
    static constexpr Tick rest_after_move = tick_of(800_ms);
    static constexpr Tick rest_after_nothing = tick_of(300_ms);

    explicit Autoplayer(const StrategyKind& kind) : kind_(&kind) {}

    /// Ask again once the move has been answered, or at `rests_until`.
    [[nodiscard]] std::optional<Move> next(const Keyframe& state, SeatId seat);
    [[nodiscard]] Tick rests_until() const { return rests_until_; }
    void hear(const Ping& ping);

private:
    [[nodiscard]] std::optional<Move> prepare(const Situation& situation) const;

    const StrategyKind* kind_;
    std::unique_ptr<Strategy> strategy_;
    std::shared_ptr<const Setup> setup_;
    std::vector<Traits> traits_;
    std::uint32_t match_ = 0;
    SeatId seat_ = no_seat;
    Tick rests_until_ = 0;
};

}  // namespace lanekeep
