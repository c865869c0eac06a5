#include "client/screens/session.hpp"

#include <spdlog/spdlog.h>

namespace lanekeep {
namespace {

std::unique_ptr<HostedServer> host_for_friends(const std::shared_ptr<const Pack>& pack,
                                               const ServerKey& key, const std::string& name) {
    try {
        return std::make_unique<HostedServer>(pack, key, Address{.port = default_port}, name);
    } catch (const std::system_error& error) {
        spdlog::info("{}; taking a free port instead", error.what());
        return std::make_unique<HostedServer>(pack, key, Address{}, name);
    }
}

/// Points `plan` at the server that it starts, if it asks for one.
std::unique_ptr<HostedServer> start_server(SessionPlan& plan, std::shared_ptr<const Pack> pack,
                                           const Profile& profile) {
    if (plan.venue == Venue::elsewhere) {
        plan.online.profile = profile;
        return nullptr;
    }
    const std::string& name = plan.online.player.join.name;
    const bool alone = plan.venue == Venue::here_alone;
    const ServerKey key = alone ? ServerKey::generate() : ServerKey::kept_in(profile.folder());
    auto server = alone ? std::make_unique<HostedServer>(std::move(pack), key, loopback(0), name)
                        : host_for_friends(pack, key, name);
    plan.online.invite = {.host = "127.0.0.1", .port = server->port(), .key = key.public_key};
    return server;
}

}  // namespace

Session::Session(SessionPlan plan, std::shared_ptr<const Pack> pack, const Profile& profile)
    : plan_(std::move(plan)),
      server_(start_server(plan_, std::move(pack), profile)),
      player_(plan_.online, *this) {}

void Session::open_to_network() {
    if (server_) server_->open_to_network();
}

void Session::call_stand_in() {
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

void Session::dismiss_stand_in() {
    if (stand_in_) stand_in_->leave();
}

Session::Status Session::poll(std::vector<News>& news) {
    if (stand_in_ && !stand_in_->play()) stand_in_.reset();
    news.clear();
    return player_.with([&](const Player& player) {
        if (player.contact() == Contact::seated) news.swap(inbox_);
        return Status{.contact = player.contact(),
                      .goodbye = player.goodbye(),
                      .seat = player.seat(),
                      .room = player.room(),
                      .token = player.token(),
                      .server_key = player.server_key(),
                      .round_trip = player.round_trip(),
                      .traffic = player.traffic(),
                      .mismatches = player.replica().mismatches(),
                      .art_received = player.art().size()};
    });
}

}  // namespace lanekeep
