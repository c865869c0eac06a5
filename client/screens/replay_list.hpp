#pragma once

#include <map>

#include "client/screens/game.hpp"

namespace lanekeep {

/// The player's replays, to watch or to keep.
class ReplayList final : public Screen {
public:
    explicit ReplayList(Game& game) : game_(game), files_(game.shelf.files()) {}

    void run() override;

private:
    struct Summary {
        std::string title;
        std::string detail;
        bool playable = false;
    };

    /// Files are read only once they are shown.
    const Summary& summary_of(std::size_t index);
    void run_row(std::size_t index, Box row);

    Game& game_;
    std::vector<FilePath> files_;
    std::map<std::size_t, Summary> summaries_;
    std::size_t page_ = 0;
};

/// A button that moves `file` into or out of those that the player keeps.
void run_keep_button(Game& game, Box box, FilePath& file, std::string_view label);

}  // namespace lanekeep
