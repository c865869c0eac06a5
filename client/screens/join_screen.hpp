#pragma once

#include <array>

#include "client/screens/game.hpp"

namespace lanekeep {

class JoinScreen final : public Screen {
public:
    explicit JoinScreen(Game& game) : game_(game) {}

    void run() override;

private:
    void join();

    Game& game_;
    std::array<TextBox, 2> boxes_{{{.max_characters = 400}, {.max_characters = 16}}};
    std::size_t focus_ = 0;
    std::string problem_;
};

}  // namespace lanekeep
