#pragma once

#include "client/screens/art_loan.hpp"
#include "client/screens/lobby.hpp"

namespace lanekeep {

/// Everything between asking for a seat and leaving it. It chooses what is shown, and which part
/// of that gets the input.
class RoomScreen final : public Screen {
public:
    RoomScreen(Game& game, std::unique_ptr<Session> session) : room_(game, std::move(session)) {}

    void run() override;
    [[nodiscard]] bool yields_to_new_pack() const override {
        return room_.match && room_.is_private();
    }
    [[nodiscard]] std::string level_in_play() const override { return room_.info.level; }

private:
    void run_match(MatchView& match, const Input& input);
    void run_lobby(MatchView& match);
    void run_chat(bool in_lobby, bool in_company);
    void draw_debug_figures(const MatchView& match);

    RoomState room_;
    Invitation invitation_{room_};
    Lobby lobby_{room_, invitation_};
    ArtLoan art_loan_{room_};
    TextBox password_ = password_box();
    bool was_undisturbed_ = false;
    double undecided_at_ = long_ago;
};

}  // namespace lanekeep
