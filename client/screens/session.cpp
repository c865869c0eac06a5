#include "client/screens/session.hpp"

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
    const ServerKey key = alone ? ServerKey::generate() : ServerKey::kept_in(profile.folder());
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

Session::Session(SessionPlan plan, std::shared_ptr<const Pack> pack, const Profile& profile)
    : plan_(std::move(plan)),
      server_(start_server(plan_, std::move(pack), profile)),
      recorder_([shelf = Shelf(profile.folder())] { return shelf.make_room(); }),
      player_(plan_.online, *this) {
    keeps_match = !plan_.online.invite.room.empty();
}

Session::~Session() {
    // Stopped first, the server never hears us leave.
    if (keeps_match && server_) {
        server_.reset();
        player_.with([](Player& player) { player.give_up(Goodbye::left); });
    } else {
        sweeper_.folder = plan_.state;
    }
}

Session::Sweeper::~Sweeper() {
    std::error_code ignored;
    if (!folder.empty()) std::filesystem::remove_all(folder, ignored);
}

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

void Session::on_keyframe(const Keyframe& keyframe) {
    post(keyframe, keyframe.view.entities.size() + 30 * keyframe.setup->catalog->size());
    recorder_.on_keyframe(keyframe);
}

void Session::on_step(const Step& step) {
    post(step, step.changes.size() + step.encoded.size() / 100);
    recorder_.on_step(step);
}

void Session::on_notice(const Notice& notice) {
    const bool is_parcel = std::holds_alternative<Menu>(notice) ||
                           std::holds_alternative<Report>(notice) ||
                           std::holds_alternative<Transcript>(notice);
    post(notice, is_parcel ? max_parcel_bytes / 500 : 0);
    recorder_.on_notice(notice);
}

void Session::flush_replay() {
    player_.with([&](const Player& /*held*/) { recorder_.flush(); });
}

Session::Status Session::poll(std::vector<News>& news) {
    if (stand_in_ && !stand_in_->play()) stand_in_.reset();
    news.clear();
    return player_.with([&](Player& player) {
        if (inbox_parts_ > most_inbox_parts) player.give_up(Goodbye::bad_message);
        if (player.contact() == Contact::seated) {
            news.swap(inbox_);
            inbox_parts_ = 0;
        }
        return Status{.contact = player.contact(),
                      .goodbye = player.goodbye(),
                      .seat = player.seat(),
                      .room = player.room(),
                      .token = player.token(),
                      .server_key = player.server_key(),
                      .round_trip = player.round_trip(),
                      .traffic = player.traffic(),
                      .mismatches = player.replica().mismatches(),
                      .art_received = player.art().size(),
                      .replay_file = recorder_.finished_file().value_or(""),
                      .replay_problem = recorder_.problem()};
    });
}

}  // namespace lanekeep
