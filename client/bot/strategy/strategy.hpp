#pragma once

#include <functional>
#include <memory>

#include "client/bot/strategy/traits.hpp"
#include "shared/protocol/messages.hpp"

namespace lanekeep {

using Move = std::variant<Command, Chat>;

/// What a seat can see.
struct Situation {
    const Setup& setup;
    const View& view;
    SeatId seat;
    const std::vector<Traits>& traits;  ///< By type id.

    [[nodiscard]] const Seat& own() const { return view.seats[seat]; }
    [[nodiscard]] bool allows(const Command& command) const;
    /// The coin that has lain longest, among those that `wanted` accepts.
    [[nodiscard]] std::optional<Collect> coin(const std::function<bool(const Seen&)>& wanted) const;
};

/// A way to play one seat of one match.
class Strategy {
public:
    virtual ~Strategy() = default;

    /// The cards that it wants; by default, those that it was dealt.
    [[nodiscard]] virtual std::vector<TypeId> hand(const Situation& situation);
    /// The one thing to do next, if anything.
    [[nodiscard]] virtual std::optional<Move> decide(const Situation& situation) = 0;
    /// From the partner.
    virtual void hear(const Ping& /*ping*/) {}
};

struct StrategyKind {
    std::string_view name;
    std::unique_ptr<Strategy> (*make)();
};

/// Builds an economy, answers threats by forecast, and works with its partner.
[[nodiscard]] std::unique_ptr<Strategy> make_squire();
/// Income and the cheapest shooter, lane by lane, whatever comes.
[[nodiscard]] std::unique_ptr<Strategy> make_naive();
[[nodiscard]] std::unique_ptr<Strategy> make_idle();
/// Whatever its strategy, a bot in the goblins' seat plays as the server's own Warlord does.
[[nodiscard]] std::unique_ptr<Strategy> make_warlord();

/// The first is the default, and the bot partner.
inline constexpr std::array strategies{
    StrategyKind{"squire", make_squire},
    StrategyKind{"naive", make_naive},
    StrategyKind{"idle", make_idle},
};
inline constexpr const StrategyKind* idle_strategy = &strategies.back();

}  // namespace lanekeep
