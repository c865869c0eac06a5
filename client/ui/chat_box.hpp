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
    /// The lines above the box are solid only while the player types.
    [[nodiscard]] bool covers_pointer(const Input& input) const {
        return typing_ && input.over(above_);
    }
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
    Box above_;
};

}  // namespace lanekeep
