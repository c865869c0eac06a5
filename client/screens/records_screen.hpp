#pragma once

#include "client/screens/game.hpp"

namespace lanekeep {

/// The most waves survived in each endless level.
class RecordsScreen final : public Screen {
public:
    explicit RecordsScreen(Game& game) : game_(game), ui_(game.ui) {}

    void run() override;

private:
    void run_level(const Level& level, Box row);

    Game& game_;
    Ui& ui_;
    std::size_t page_ = 0;
};

}  // namespace lanekeep
