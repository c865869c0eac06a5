#pragma once

#include <vector>

#include "client/player/command_queue.hpp"

namespace lanekeep {

/// Shows a player's own clicks before the server has: each is laid over the view until the view
/// holds its effect or it is refused. Nothing else is ever guessed.
class Prediction {
public:
    /// Predicted defenders have ids from here up.
    static constexpr EntityId first_id = 0xF000'0000;

    void add(Ticket ticket, const Command& command) { guesses_.push_back({ticket, command}); }
    void take(const Answer& answer);

    [[nodiscard]] bool awaits(const Command& command) const;

    /// `view` is a copy of what is shown, which holds all of `shown_step`.
    void lay_over(View& view, StepNumber shown_step, const Setup& setup, SeatId seat);

private:
    struct Guess {
        Ticket ticket = 0;
        Command command;
        std::optional<StepNumber> shown_by;
    };

    std::vector<Guess> guesses_;
};

}  // namespace lanekeep
