#include "client/bot/play.hpp"

#include <fmt/core.h>

namespace lanekeep {

std::string play_to_the_end(Table& table, const Strategy& strategy,
                            const std::function<void(const Keyframe&)>& on_turn) {
    constexpr Tick between_turns = 6;
    constexpr int moves_a_turn = 3;
    const std::vector<SeatId> seats = table.seats();
    int accepted = 0;
    int refused = 0;
    for (table.wait(0); !is_over(table.look().view.phase()); table.wait(between_turns)) {
        on_turn(table.look());
        for (const SeatId seat : seats) {
            for (int move = 0; move < moves_a_turn; ++move) {
                const Keyframe& state = table.look();
                const auto command = strategy.decide(*state.setup, state.view, seat);
                if (!command) break;
                ++(table.command(seat, *command) ? refused : accepted);
            }
        }
    }
    const Keyframe& end = table.look();
    return fmt::format(
        R"({{"phase": "{}", "time": {:#}, "castle": {}, "accepted": {}, "refused": {}}})",
        name_of(end.view.phase()), plain(end.view.now()), hearts_left(*end.setup, end.view),
        accepted, refused);
}

std::string progress_line(const Setup& setup, const View& view) {
    const Moment seconds = view.now() / thousand;
    const int hearts = hearts_left(setup, view);
    return fmt::format("{}:{:02}, {}% of the goblins have come, {} heart{}", seconds / 60,
                       seconds % 60, view.standing.progress, hearts, hearts == 1 ? "" : "s");
}

}  // namespace lanekeep
