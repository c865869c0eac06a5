#pragma once

#include "client/screens/game.hpp"
#include "client/screens/replay_view.hpp"

namespace lanekeep {

/// Plays a replay, with pause, speed and a timeline.
class ReplayScreen final : public Screen {
public:
    ReplayScreen(Game& game, Replay replay)
        : game_(game), replay_(std::move(replay)), ran_at_(game.ui.painter.time) {}

    void run() override;

private:
    static constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0};

    void seek(double moment);
    void toggle_pause();
    void read_keys();
    void run_buttons();
    void run_timeline();
    void draw_ending();

    Game& game_;
    Ui& ui_ = game_.ui;
    Replay replay_;
    ReplayView view_{ui_, replay_};
    double moment_ = static_cast<double>(replay_.start());
    double ran_at_;
    std::size_t speed_ = 2;
    bool paused_ = false;
    bool dragging_ = false;
};

}  // namespace lanekeep
