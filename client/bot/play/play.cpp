#include "client/bot/play/play.hpp"

#include <fmt/core.h>

#include "client/bot/strategy/autoplayer.hpp"
#include "shared/support/text.hpp"

namespace lanekeep {
namespace {

/// A pack can hold goblins and walls that cannot hurt each other.
class StalemateWatch {
public:
    [[nodiscard]] bool sees_one(const Setup& setup, const View& view) {
        constexpr Tick patience = tick_of(600_s);
        if (view.tick < next_look_) return false;
        next_look_ = view.tick + patience;
        std::int64_t left = 0;  // Only ever falls, once every goblin has come.
        for (const Seen& entity : view.entities) {
            if (setup.type_of(entity).kind != Kind::goblin) continue;
            left += entity.vitals.at(view.now()).total() +
                    entity.motion.position_at(view.now(), setup.field).x;
        }
        return std::exchange(left_, left) == left && view.standing.progress == 100;
    }

private:
    Tick next_look_ = 0;
    std::int64_t left_ = -1;
};

void take_turn(Chair& chair, Autoplayer& autoplayer, Elapsed patience, Outcome& outcome) {
    while (const auto move = autoplayer.next(chair.look(), chair.seat())) {
        if (const auto* command = std::get_if<Command>(&*move)) {
            ++(chair.command(*command, patience) ? outcome.refused : outcome.accepted);
        } else {
            std::ignore = chair.request(std::get<Chat>(*move));
        }
    }
}

}  // namespace

Outcome play_to_the_end(Party& party, const StrategyKind& strategy, const Onlooker& onlooker) {
    std::vector<Autoplayer> autoplayers;
    while (autoplayers.size() < party.chairs.size()) autoplayers.emplace_back(strategy);
    Chair& first = party.chairs.front();
    Outcome outcome;
    StalemateWatch stalemate;
    while (true) {
        const auto [state, page] = first.look_with_events();
        if (onlooker) onlooker(state, page.events);
        if (is_over(state.view.phase()) || stalemate.sees_one(*state.setup, state.view)) {
            outcome.phase = state.view.phase();
            outcome.time = state.view.now();
            outcome.hearts = hearts_left(*state.setup, state.view);
            outcome.heard = first.heard();
            return outcome;
        }
        Tick next_turn = std::numeric_limits<Tick>::max();
        for (std::size_t index = 0; index < autoplayers.size(); ++index) {
            for (const Event& event : page.events) {
                if (const auto* ping = std::get_if<Ping>(&event.detail))
                    autoplayers[index].hear(*ping);
            }
            take_turn(party.chairs[index], autoplayers[index], party.plan.patience, outcome);
            next_turn = std::min(next_turn, autoplayers[index].rests_until());
        }
        first.wait(std::max(next_turn - first.look().view.tick, 1), party.plan.patience);
    }
}

std::string progress_line(const Setup& setup, const View& view) {
    const int hearts = hearts_left(setup, view);
    return fmt::format("{}, {}% of the goblins have come, {} heart{}",
                       clock_time(view.now() / thousand), view.standing.progress, hearts,
                       hearts == 1 ? "" : "s");
}

}  // namespace lanekeep
