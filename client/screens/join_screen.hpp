#pragma once

#include <array>

#include "client/screens/server_list.hpp"

namespace lanekeep {

class JoinScreen final : public Screen {
public:
    explicit JoinScreen(Game& game);

    void run() override;

private:
    enum Entry : std::uint8_t { address, code, password, entries };

    void draw_form(Box paper);
    /// A long invite shows only its end, so this says where it leads.
    void note_destination();
    /// Nothing, and a problem to show, if the form makes no sense.
    [[nodiscard]] std::optional<SessionPlan> plan(Join::Role role);

    Game& game_;
    ServerList servers_;
    std::array<TextBox, entries> boxes_{
        {{.max_characters = 400}, {.max_characters = 16}, password_box()}};
    std::size_t focus_ = address;
    std::string problem_;
    std::string destination_;
};

}  // namespace lanekeep
