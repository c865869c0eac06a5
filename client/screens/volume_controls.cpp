#include "client/screens/volume_controls.hpp"

namespace lanekeep {
namespace {

/// Returns whether it changed.
bool run_control(Ui& ui, float y, std::string_view name, int& percent) {
    constexpr int step = 20;
    const Box box{6, y, 188, 42};
    ui.panel(box, colours::paper);
    ui.painter.text.draw(percent > 0 ? Label("{} {}%", name, percent) : Label("{} off", name),
                         box.centre() - Vec{0, 3},
                         {.size = 18, .colour = colours::ink, .outlined = false, .max_width = 108});
    int wanted = percent;
    if (ui.button({box.x, y, 38, box.h}, "-", colours::wood)) wanted -= step;
    if (ui.button({box.right() - 38, y, 38, box.h}, "+", colours::wood)) wanted += step;
    wanted = std::clamp(wanted, 0, 100);
    return std::exchange(percent, wanted) != wanted;
}

}  // namespace

void run_volume_controls(Game& game) {
    const bool effects_changed = run_control(game.ui, 570, "Sound", game.volumes.effects);
    const bool music_changed = run_control(game.ui, 616, "Music", game.volumes.music);
    if (effects_changed || music_changed)
        try_to_remember([&] { game.profile.set_volumes(game.volumes); });
}

}  // namespace lanekeep
