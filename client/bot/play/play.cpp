#include "client/bot/play/play.hpp"

#include <fmt/core.h>

#include "client/bot/strategy/autoplayer.hpp"
#include "shared/support/text.hpp"

namespace lanekeep {
namespace {

/// A pack can hold goblins and walls that cannot hurt each other, and a bot can fail to attack.
class StalemateWatch {
public:
    [[nodiscard]] bool sees_one(const Setup& setup, const View& view) {
        constexpr int longest_deadlock = 12;  // In looks. Walls can be rebuilt for ever.
        if (view.tick < next_look_) return false;
        next_look_ = view.tick + tick_of(600_s);
        std::int64_t detail = 0;
        for (const Seen& entity : view.entities) {
            const UnitType& type = setup.type_of(entity);
            detail += entity.vitals.at(view.now()).total();
            if (type.kind == Kind::goblin && !type.lurks())
                detail += entity.motion.position_at(view.now(), setup.field).x;
        }
        const Outline outline{view.standing.progress, view.standing.course.wave,
                              hearts_left(setup, view)};
        const bool more_to_come = setup.goal == Goal::hold && view.standing.progress < 100;
        looks_alike_ =
            std::exchange(outline_, outline) == outline && !more_to_come ? looks_alike_ + 1 : 0;
        return looks_alike_ >= (std::exchange(detail_, detail) == detail ? 1 : longest_deadlock);
    }

private:
    using Outline = std::array<int, 3>;

    Tick next_look_ = 0;
    Outline outline_{-1};
    std::int64_t detail_ = -1;
    int looks_alike_ = 0;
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

Outcome play_to_the_end(Party& party, const StrategyKind& strategy, const Onlooker& onlooker,
                        const StrategyKind* partner) {
    std::vector<Autoplayer> autoplayers;
    while (autoplayers.size() < party.chairs.size())
        autoplayers.emplace_back(autoplayers.size() == 1 && partner != nullptr ? *partner
                                                                               : strategy);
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
            outcome.waves = state.setup->goal == Goal::endure
                                ? std::optional(state.view.standing.course.waves_survived())
                                : std::nullopt;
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
    return fmt::format("{}, {}% of the way, {} heart{}", clock_time(view.now() / thousand),
                       view.standing.progress, hearts, hearts == 1 ? "" : "s");
}

}  // namespace lanekeep
