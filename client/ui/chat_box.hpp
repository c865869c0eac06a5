#pragma once

#include <deque>
#include <optional>

#include "client/ui/ui.hpp"
#include "shared/protocol/notices.hpp"

namespace lanekeep {

/// The line at the bottom where players talk, and what was lately said above it.
class ChatBox {
public:
    explicit ChatBox(Ui& ui) : ui_(ui) {}

    /// `no_seat` is the game itself speaking.
    void add(SeatId seat, const std::string& name, const std::string& text);

    /// While it is, keys are text and nothing else should see them.
    [[nodiscard]] bool typing() const { return typing_; }
    /// By the box and the lines above it, as last drawn.
    [[nodiscard]] Box covered() const { return covered_; }
    /// Returns a line to send. `hint` is shown while nobody talks.
    std::optional<std::string> run(Box box, bool can_talk, std::string_view hint);

private:
    struct Line {
        SeatId seat;
        std::string speaker;
        std::string text;
        double said_at;
    };

    /// Returns its height. A long line grows upwards from `box`.
    float draw(const Line& line, Box box, float opacity);

    Ui& ui_;
    std::deque<Line> lines_;  ///< The newest first.
    TextBox draft_{.max_characters = Chat::max_characters};
    bool typing_ = false;
    Box covered_;
};

}  // namespace lanekeep
