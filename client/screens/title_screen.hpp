#pragma once

#include "client/screens/game.hpp"

namespace lanekeep {

class TitleScreen final : public Screen {
public:
    /// A `problem` is shown until it is dismissed.
    explicit TitleScreen(Game& game, std::string problem = "")
        : game_(game), problem_(std::move(problem)) {}

    void run() override;
    [[nodiscard]] bool yields_to_new_pack() const override { return true; }

private:
    void choose_level();
    void edit_name();
    void run_shelf();
    void return_after_a_crash();

    Game& game_;
    std::string problem_;
    double looked_back_at_ = long_ago;
    std::optional<Unfinished> unfinished_;
    bool naming_ = false;
};

}  // namespace lanekeep
