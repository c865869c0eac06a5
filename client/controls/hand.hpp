#pragma once

#include <optional>

#include "client/controls/picking.hpp"
#include "shared/protocol/commands.hpp"

namespace lanekeep {

/// What a gesture came to: a command to send, a refusal to show, or neither.
struct Intent {
    std::optional<Command> command;
    Verdict refusal;
    std::optional<Tool> tool;  ///< The one that it was made with.
};

/// The tool that a player holds, and what clicks, drags and keys do with it.
class Hand {
public:
    [[nodiscard]] std::optional<Tool> held() const { return held_; }

    [[nodiscard]] EntityId engine() const { return held_ == aiming_tool ? engine_ : nobody; }

    Intent press(const Sight& sight, const Pick& pick);
    Intent release(const Sight& sight, const Pick& pick);
    /// By key. Choosing the held tool again puts it back.
    Intent choose(const Sight& sight, Tool tool);
    /// Takes the next tool along the tray that could be used, the pitchfork last.
    void cycle(const Sight& sight, int step);
    void cancel() { *this = {}; }

    /// Whether a click here would do anything.
    [[nodiscard]] bool can_act(const Sight& sight, const Pick& pick) const;

private:
    enum class Drag : std::uint8_t { none, just_taken, already_held };

    /// What a click on a cell does with nothing in hand: it works an engine, or sends the ward.
    [[nodiscard]] static std::optional<Use> bare_handed(const Sight& sight, Cell cell);
    [[nodiscard]] Command command_with(Tool tool, Cell cell) const;
    Intent touch(const Sight& sight, Cell cell);
    Intent use(const Sight& sight, Tool tool, Cell cell);

    std::optional<Tool> held_;
    EntityId engine_ = nobody;  ///< The one that is being aimed.
    Drag drag_ = Drag::none;
};

[[nodiscard]] Command command_for(Tool tool, Cell cell);

}  // namespace lanekeep
