#pragma once

#include "client/screens/game.hpp"

namespace lanekeep {

/// The campaign: its lands, its levels, and what the player has won.
class MapScreen final : public Screen {
public:
    explicit MapScreen(Game& game);

    void run() override;

private:
    void draw_path();
    void draw_totals();
    void run_marker(const Level& level, std::size_t number, Vec at);
    void run_details(const Level& level);

    Game& game_;
    Ui& ui_;
    std::vector<std::pair<const Level*, Vec>> markers_;
};

}  // namespace lanekeep
