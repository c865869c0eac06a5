#pragma once

#include "client/ui/tray.hpp"
#include "client/view/scene.hpp"

namespace lanekeep {

/// The field and the strips around it, as live play and replays both show them.
class MatchPicture {
public:
    using HeldTools = std::array<std::optional<Tool>, max_seats>;

    MatchPicture(Ui& ui, const Field& field) : scene(ui.painter, field), tray(ui), ui_(ui) {}

    Scene scene;
    Tray tray;

    void draw(const Sight& sight, std::span<const Aim> aims = {}, const HeldTools& held = {});
    void draw_progress(const Sight& sight);

private:
    Ui& ui_;
    float progress_ = 0;
    double progress_drawn_at_ = long_ago;
};

}  // namespace lanekeep
