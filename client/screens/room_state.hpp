#pragma once

#include "client/player/seat_marker.hpp"
#include "client/screens/game.hpp"
#include "client/screens/match_view.hpp"
#include "client/ui/chat_box.hpp"

namespace lanekeep {

/// All that a window knows of the room that it is in, kept up from the session's news.
class RoomState {
public:
    RoomState(Game& owner, std::unique_ptr<Session> session);
    RoomState(const RoomState&) = delete;
    RoomState& operator=(const RoomState&) = delete;
    ~RoomState();

    Game& game;
    Ui& ui;
    Session::Status status;
    RoomInfo info;
    std::optional<Menu> menu;
    std::optional<Report> report;
    std::optional<MatchView> match;  ///< From the first keyframe on.
    Company company;
    ChatBox chat;
    FilePath replay_file;  ///< Of the match, once it is over and recorded.
    Invite invite;         ///< As this machine reaches the room.

    /// When each of these buttons last asked whether the player is sure.
    double asked_to_leave_at = long_ago;
    double asked_to_restart_at = long_ago;

    /// What this match has brought.
    struct Haul {
        int stars = 0;
        std::vector<TypeId> new_cards;  ///< Of our own pack.
        bool record = false;
    } haul;

    /// A finished match that the partner has already left for the lobby.
    struct Aftermath {
        std::shared_ptr<const Setup> setup;
        View view;
        SeatId seat = 0;
        Report report;
        Haul haul;
        FilePath replay_file;
    };
    std::optional<Aftermath> aftermath;

    void update();

    [[nodiscard]] Session& session() { return *session_; }
    [[nodiscard]] bool watching() const { return status.seat == no_seat; }
    [[nodiscard]] bool owns_room() const { return status.seat == info.owner; }
    [[nodiscard]] bool hosting() const { return session_->plan().venue != Venue::elsewhere; }
    /// Nobody else can have come.
    [[nodiscard]] bool is_private() const {
        return session_->plan().venue == Venue::here_alone && !info.open;
    }
    /// Nothing while there is no connection.
    [[nodiscard]] std::optional<Elapsed> round_trip() const;

    void tell(const ToServer& message);
    void play_again(const PlayAgain& wish);
    /// Gives up a match of the player's own, and begins its level anew.
    void restart();
    /// The seat is given up as the next screen takes this one's place.
    void leave();

private:
    void take(const Keyframe& keyframe, Instant arrived);
    void take(const Notice& notice);
    void note_replay(bool was_fine);
    void note_arrival();
    void note_unfinished(const Sight& sight);
    void note_earnings(const Sight& sight);
    /// Says in the chat who has come or gone.
    void note_seats(const std::vector<Seat>& seats);

    std::unique_ptr<Session> session_;
    std::vector<News> news_;

    std::vector<Seat> noted_seats_;
    std::optional<SeatMarker> marker_;
    std::uint32_t match_number_ = 0;
    std::shared_ptr<const Setup> setup_;
    RoomInfo played_;  ///< As the match began. News of the next one's level can come before its end
                       ///< is shown.
    bool asked_for_more_ = false;
    /// The phase and wave that were last paid for. None until the match has been seen in play.
    std::optional<std::pair<Phase, int>> noted_;
};

}  // namespace lanekeep
