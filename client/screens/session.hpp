#pragma once

#include "client/player/online_player.hpp"
#include "client/screens/inbox.hpp"

namespace lanekeep {

/// Where the server runs.
enum class Venue : std::uint8_t { elsewhere, here_alone, here_for_friends };

struct SessionPlan {
    Venue venue = Venue::elsewhere;
    OnlinePlan online;
    FilePath state;  ///< Of a server of our own. Empty for a new one.
};

/// A window's stay in one room. Its screens know the network and the time only through this.
class Session {
public:
    struct Status {
        [[nodiscard]] static Status of(const Player& player, Instant now);

        Instant now;
        Contact contact = Contact::connecting;
        Goodbye goodbye = Goodbye::timed_out;
        SeatId seat = no_seat;
        std::string room;
        SeatToken token{};
        PublicKey server_key{};
        Elapsed round_trip{};
        Traffic traffic;
        int mismatches = 0;
        std::size_t art_received = 0;
        FilePath replay_file;  ///< Of the match, once it is over and recorded.
        std::string replay_problem;
    };

    virtual ~Session() = default;

    /// A server of our own is to keep the match when the session ends.
    bool keeps_match = false;

    [[nodiscard]] virtual const SessionPlan& plan() const = 0;
    /// Replaces `news` with what has come since the last call.
    virtual Status poll(std::vector<News>& news) = 0;
    virtual void with_player(const std::function<void(Player&)>& use) = 0;

    /// Lets friends reach a server of our own that began on loopback.
    virtual void open_to_network() = 0;

    /// A bot takes the partner's seat, or gives it up.
    virtual void toggle_stand_in() = 0;
    [[nodiscard]] virtual bool has_stand_in() const = 0;

    /// Writes all that has been heard to the replay.
    virtual void flush_replay() = 0;
};

}  // namespace lanekeep
