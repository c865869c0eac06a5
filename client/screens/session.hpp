#pragma once

#include <variant>
#include <vector>

#include "client/bot/strategy/stand_in.hpp"
#include "client/replay/recorder.hpp"
#include "server/embedded/embedded.hpp"

namespace lanekeep {

/// Where the server runs.
enum class Venue : std::uint8_t { elsewhere, here_alone, here_for_friends };

struct SessionPlan {
    Venue venue = Venue::elsewhere;
    OnlinePlan online;
    FilePath state;  ///< Of a server of our own. Empty for a new one.
};

/// A window's stay in one room: its player, the server if it runs one, and the news between frames.
class Session : private PlayerListener {
public:
    struct News {
        Instant arrived;
        std::variant<Keyframe, Step, Answer, Notice> item;
    };

    struct Status {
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

    Session(SessionPlan plan, std::shared_ptr<const Pack> pack, const Profile& profile);

    /// It leaves the room, unless a server of our own is to keep the match.
    ~Session() override;

    bool keeps_match = false;

    [[nodiscard]] const SessionPlan& plan() const { return plan_; }
    [[nodiscard]] OnlinePlayer& player() { return player_; }

    /// Lets friends reach a server of our own that began on loopback.
    void open_to_network();

    /// A bot takes the partner's seat, as a client of its own in this process.
    void call_stand_in();
    void dismiss_stand_in();
    [[nodiscard]] bool has_stand_in() const { return stand_in_ != nullptr; }

    /// Writes all that has been heard to the replay.
    void flush_replay();

    /// Replaces `news` with what has come since the last call, once there is a seat to see it from.
    Status poll(std::vector<News>& news);

private:
    /// An hour of the busiest play, and some 50 MB. A server that sends more between two frames is
    /// left.
    static constexpr std::size_t most_inbox_parts = 500'000;

    void on_keyframe(const Keyframe& keyframe) override;
    void on_step(const Step& step) override;
    void on_answer(const Answer& answer) override { post(answer); }
    void on_notice(const Notice& notice) override;

    /// `parts` says how many things it holds.
    void post(const auto& item, std::size_t parts = 0) {
        inbox_parts_ += parts + 1;
        if (inbox_parts_ > most_inbox_parts) return;
        News& news = inbox_.emplace_back();
        news.arrived = Clock::now();
        news.item = item;
    }

    /// Takes the state folder away once the server has let go of it.
    struct Sweeper {
        FilePath folder;
        ~Sweeper();
    };

    SessionPlan plan_;
    Sweeper sweeper_;
    std::unique_ptr<HostedServer> server_;
    std::vector<News> inbox_;
    std::size_t inbox_parts_ = 0;
    Recorder recorder_;  ///< On the player's thread, so that frames need not allocate for it.
    OnlinePlayer player_;
    std::unique_ptr<StandIn> stand_in_;
};

}  // namespace lanekeep
