#pragma once

#include <array>

#include "client/controls/picking.hpp"
#include "client/ui/ui.hpp"

namespace lanekeep {

/// The strip along the top: the player's purse, cards and pitchfork, and the partner's.
class Tray {
public:
    explicit Tray(Ui& ui) : ui_(ui) { shaken_at_.fill(long_ago); }

    void shake(Tool tool) { shaken_at_.at(tool) = ui_.painter.time; }

    void draw(const Sight& sight, std::optional<Tool> held, double purse_filled_at);
    void draw_partner(const Sight& sight, SeatId partner, std::optional<Tool> held);
    /// What a tool is, and why it cannot be used now.
    void draw_tooltip(const Sight& sight, Tool tool);

private:
    void draw_purse(const Sight& sight, double filled_at);
    void draw_own_card(const Sight& sight, Tool tool, bool held);
    [[nodiscard]] Box box_of(Tool tool, bool held) const;
    void draw_rim(Box box, SeatId seat);
    void draw_key(Box box, std::string_view key);

    Ui& ui_;
    std::array<double, aiming_tool + 1> shaken_at_{};
};

}  // namespace lanekeep
