#pragma once

#include "client/bot/strategy/stand_in.hpp"
#include "client/replay/recorder.hpp"
#include "client/screens/session.hpp"
#include "server/embedded/embedded.hpp"

namespace lanekeep {

/// A player on a real socket, with its recorder, and the server and the bot partner if it runs
/// them.
class OnlineSession final : public Session {
public:
    OnlineSession(SessionPlan plan, std::shared_ptr<const Pack> pack, const Profile& profile);
    /// It leaves the room, unless a server of our own is to keep the match.
    ~OnlineSession() override;

    [[nodiscard]] const SessionPlan& plan() const override { return plan_; }
    Status poll(std::vector<News>& news) override;
    void with_player(const std::function<void(Player&)>& use) override {
        player_.with(std::cref(use));
    }
    void open_to_network() override;
    void toggle_stand_in() override;
    [[nodiscard]] bool has_stand_in() const override { return stand_in_ != nullptr; }
    void flush_replay() override;

private:
    /// Takes the state folder away once the server has let go of it.
    struct Sweeper {
        FilePath folder;
        ~Sweeper();
    };

    void follow_own_server();

    SessionPlan plan_;
    Sweeper sweeper_;
    std::unique_ptr<HostedServer> server_;
    Recorder recorder_;  ///< On the player's thread, so that frames need not allocate for it.
    Inbox inbox_{Clock::now, recorder_};
    OnlinePlayer player_;
    std::unique_ptr<StandIn> stand_in_;
};

}  // namespace lanekeep
