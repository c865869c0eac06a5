#pragma once

#include <variant>
#include <vector>

#include "client/player/online_player.hpp"
#include "server/embedded/embedded.hpp"

namespace lanekeep {

/// Where the server runs.
enum class Venue : std::uint8_t { elsewhere, here_alone, here_for_friends };

struct SessionPlan {
    Venue venue = Venue::elsewhere;
    OnlinePlan online;
};

/// A window's stay in one room: its player, the server if it runs one, and the news between frames.
class Session : private PlayerListener {
public:
    struct News {
        Instant arrived;
        std::variant<Keyframe, Step, Answer> item;
    };

    struct Status {
        Contact contact = Contact::connecting;
        Goodbye goodbye = Goodbye::timed_out;
        SeatId seat = no_seat;
        std::string room;
        PublicKey server_key{};
        Elapsed round_trip{};
        Traffic traffic;
        int mismatches = 0;
    };

    Session(SessionPlan plan, std::shared_ptr<const Pack> pack, const Profile& profile);

    [[nodiscard]] const SessionPlan& plan() const { return plan_; }
    [[nodiscard]] OnlinePlayer& player() { return player_; }

    /// Replaces `news` with what has come since the last call, once there is a seat to see it from.
    Status poll(std::vector<News>& news);

private:
    void on_keyframe(const Keyframe& keyframe) override {
        inbox_.push_back({Clock::now(), keyframe});
    }
    void on_step(const Step& step) override { inbox_.push_back({Clock::now(), step}); }
    void on_answer(const Answer& answer) override { inbox_.push_back({Clock::now(), answer}); }

    SessionPlan plan_;
    std::unique_ptr<HostedServer> server_;
    std::vector<News> inbox_;
    OnlinePlayer player_;
};

}  // namespace lanekeep
