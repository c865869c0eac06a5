#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "shared/protocol/messages.hpp"

namespace lanekeep {

/// Names a command to its sender. Unlike a sequence number, it survives a change of connection.
using Ticket = std::uint32_t;

struct Answer {
    Ticket ticket = 0;
    Command command;
    Verdict verdict;
    StepNumber shown_by = 0;
};

/// Sees to it that each command is applied once and answered once, across any reconnects.
class CommandQueue {
public:
    Ticket push(const Command& command);

    /// A connection has been seated. Whatever the server has not had will be sent as new.
    void resume_after(Sequence last_received);
    /// What was asked for while reconnecting must not be refused for the pause that the drop
    /// caused.
    void hold_unsent() { held_up_to_ = last_ticket_; }
    void release() { held_up_to_ = 0; }
    [[nodiscard]] std::optional<Order> next_order();
    /// False if no such result is awaited.
    [[nodiscard]] bool take(const Result& result);
    /// The next answer whose effect is in a replica that holds `step`.
    [[nodiscard]] std::optional<Answer> next_answer(StepNumber step);

private:
    struct Entry {
        Ticket ticket = 0;
        Command command;
        Sequence sequence = 0;
    };

    std::deque<Entry> unsent_;
    std::deque<Entry> in_flight_;
    std::size_t to_repeat_ = 0;  ///< The last so many in flight.
    std::deque<Answer> unshown_;
    Ticket last_ticket_ = 0;
    Ticket held_up_to_ = 0;
    Sequence last_sequence_ = 0;
};

}  // namespace lanekeep
