#include "client/screens/online_session.hpp"

#include <spdlog/spdlog.h>

#include "client/player/unfinished.hpp"
#include "client/replay/shelf.hpp"

namespace lanekeep {
namespace {

std::unique_ptr<HostedServer> host_for_friends(const std::shared_ptr<const Pack>& pack,
                                               const ServerKey& key, const std::string& name,
                                               const FilePath& state) {
    try {
        return std::make_unique<HostedServer>(pack, key, Address{.port = default_port}, name,
                                              state);
    } catch (const std::system_error& error) {
        spdlog::info("{}; taking a free port instead", error.what());
        return std::make_unique<HostedServer>(pack, key, Address{}, name, state);
    }
}

/// The same each time, so that an invite outlasts a restart.
ServerKey own_key(const Profile& profile) try {
    return ServerKey::kept_in(profile.folder());
} catch (const std::runtime_error& error) {
    spdlog::warn("{}; invites will work only until this match is left", error.what());
    return ServerKey::generate();
}

/// Points `plan` at the server that it starts, if it asks for one.
std::unique_ptr<HostedServer> start_server(SessionPlan& plan, std::shared_ptr<const Pack> pack,
                                           const Profile& profile) {
    if (plan.venue == Venue::elsewhere) {
        plan.online.profile = profile;
        return nullptr;
    }
    const std::string& name = plan.online.player.join.name;
    if (plan.state.empty()) plan.state = Unfinished::new_folder(profile);
    const bool alone = plan.venue == Venue::here_alone;
    const ServerKey key = own_key(profile);
    auto server =
        alone ? std::make_unique<HostedServer>(std::move(pack), key, loopback(0), name, plan.state)
              : host_for_friends(pack, key, name, plan.state);
    plan.online.invite = {.host = "127.0.0.1",
                          .port = server->port(),
                          .room = plan.online.invite.room,
                          .key = key.public_key};
    return server;
}

}  // namespace

OnlineSession::OnlineSession(SessionPlan plan, std::shared_ptr<const Pack> pack,
                             const Profile& profile)
    : plan_(std::move(plan)),
      server_(start_server(plan_, std::move(pack), profile)),
      recorder_([shelf = Shelf(profile.folder())] { return shelf.make_room(); }),
      player_(plan_.online, inbox_) {
    keeps_match = !plan_.online.invite.room.empty();
}

OnlineSession::~OnlineSession() {
    // Stopped first, the server never hears us leave.
    if (keeps_match && server_) {
        server_.reset();
        player_.with([](Player& player) { player.give_up(Goodbye::left); });
    } else {
        sweeper_.folder = plan_.state;
    }
}

OnlineSession::Sweeper::~Sweeper() {
    std::error_code ignored;
    if (!folder.empty()) std::filesystem::remove_all(folder, ignored);
}

void OnlineSession::open_to_network() {
    if (server_) server_->open_to_network();
}

void OnlineSession::follow_own_server() {
    Invite& invite = plan_.online.invite;
    if (!server_ || server_->port() == invite.port) return;
    invite.port = server_->port();
    player_.with([&](Player& player) { player.connect(loopback(invite.port)); });
    if (stand_in_) stand_in_->connect(loopback(invite.port));
}

void OnlineSession::toggle_stand_in() {
    if (stand_in_) {
        stand_in_->leave();
        return;
    }
    OnlinePlan plan{.invite = plan_.online.invite, .player = plan_.online.player};
    plan.player.join.name = "Squire";
    plan.player.join.role = Join::Role::stand_in;
    plan.player.join.returning = false;
    player_.with([&](const Player& player) {
        plan.invite.room = player.room();
        plan.invite.key = player.server_key();
        plan.player.join.stored_token = player.token();
    });
    stand_in_ = std::make_unique<StandIn>(std::move(plan));
}

void OnlineSession::flush_replay() {
    player_.with([&](const Player& /*held*/) { recorder_.flush(); });
}

Session::Status OnlineSession::poll(std::vector<News>& news) {
    follow_own_server();
    if (stand_in_ && !stand_in_->play()) stand_in_.reset();
    return player_.with([&](Player& player) {
        inbox_.hand_over(player, news);
        Status status = Status::of(player, Clock::now());
        status.replay_file = recorder_.finished_file().value_or("");
        status.replay_problem = recorder_.problem();
        return status;
    });
}

}  // namespace lanekeep
