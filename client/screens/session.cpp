#include "client/screens/session.hpp"

#include <spdlog/spdlog.h>

namespace lanekeep {
namespace {

std::unique_ptr<HostedServer> host_for_friends(const std::shared_ptr<const Pack>& pack,
                                               const ServerKey& key) {
    try {
        return std::make_unique<HostedServer>(pack, key, Address{.port = default_port});
    } catch (const std::system_error& error) {
        spdlog::info("{}; taking a free port instead", error.what());
        return std::make_unique<HostedServer>(pack, key, Address{});
    }
}

/// Points `plan` at the server that it starts, if it asks for one.
std::unique_ptr<HostedServer> start_server(SessionPlan& plan, std::shared_ptr<const Pack> pack,
                                           const Profile& profile) {
    if (plan.venue == Venue::elsewhere) {
        plan.online.profile = profile;
        return nullptr;
    }
    const bool alone = plan.venue == Venue::here_alone;
    const ServerKey key = alone ? ServerKey::generate() : ServerKey::kept_in(profile.folder());
    auto server = alone ? std::make_unique<HostedServer>(std::move(pack), key, loopback(0))
                        : host_for_friends(pack, key);
    plan.online.invite = {.host = "127.0.0.1", .port = server->port(), .key = key.public_key};
    return server;
}

}  // namespace

Session::Session(SessionPlan plan, std::shared_ptr<const Pack> pack, const Profile& profile)
    : plan_(std::move(plan)),
      server_(start_server(plan_, std::move(pack), profile)),
      player_(plan_.online, *this) {}

Session::Status Session::poll(std::vector<News>& news) {
    news.clear();
    return player_.with([&](const Player& player) {
        if (player.contact() == Contact::seated) news.swap(inbox_);
        return Status{.contact = player.contact(),
                      .goodbye = player.goodbye(),
                      .seat = player.seat(),
                      .room = player.room(),
                      .server_key = player.server_key(),
                      .round_trip = player.round_trip(),
                      .traffic = player.traffic(),
                      .mismatches = player.replica().mismatches()};
    });
}

}  // namespace lanekeep
