#pragma once

#include "client/screens/game.hpp"
#include "client/screens/match_view.hpp"

namespace lanekeep {

/// Everything between asking for a seat and leaving it: the match, and what is said over it.
class RoomScreen final : public Screen {
public:
    RoomScreen(Game& game, std::unique_ptr<Session> session);
    ~RoomScreen() override;

    void run() override;

private:
    void read_news();
    void announce_room();

    void show_connecting(std::string_view title, std::string_view text);
    void show_failure();
    void show_invitation();
    void show_pause();
    void show_outcome();
    void show_menu();
    void show_debug_figures();
    void leave_button(Box box, std::string_view label);

    Game& game_;
    Ui& ui_;
    std::unique_ptr<Session> session_;
    Session::Status status_;
    std::vector<Session::News> news_;
    std::optional<MatchView> match_;
    Invite invite_;
    TextBox password_{.max_characters = max_password_bytes / 4, .secret = true};
    bool menu_open_ = false;
    double copied_at_ = long_ago;
    double playing_at_ = 0;
};

}  // namespace lanekeep
