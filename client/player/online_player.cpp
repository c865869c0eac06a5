#include "client/player/online_player.hpp"

#include <future>
#include <utility>

namespace lanekeep {
namespace {

PlayerPlan completed(const OnlinePlan& plan) {
    PlayerPlan player = plan.player;
    player.join.room = plan.invite.room;
    player.server_key = plan.invite.key;
    if (!plan.profile) return player;
    if (!player.server_key) player.server_key = plan.profile->key_of(plan.invite.server());
    if (player.server_key && !player.join.stored_token) {
        player.join.stored_token = plan.profile->token_for(*player.server_key, plan.invite.room);
    }
    return player;
}

/// A look-up cannot be cancelled, so its thread is left to finish by itself.
std::future<std::optional<Address>> resolve_in_background(const Invite& invite) {
    std::packaged_task<std::optional<Address>()> task(
        [host = invite.host, port = invite.port] { return resolve(host, port); });
    auto address = task.get_future();
    std::thread(std::move(task)).detach();
    return address;
}

}  // namespace

OnlinePlayer::OnlinePlayer(OnlinePlan plan, PlayerListener& listener)
    : plan_(std::move(plan)),
      socket_(open_enet_link({.peers = 16, .weather = plan_.weather})),
      player_(*socket_, completed(plan_), listener, Clock::now()),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

OnlinePlayer::~OnlinePlayer() {
    with([](Player& player) { player.leave(); });
    until([](const Player&) { return false; });
}

void OnlinePlayer::run(const std::stop_token& stop) {
    constexpr Elapsed longest_sleep = 20ms;
    auto address = resolve_in_background(plan_.invite);
    bool remembered = false;
    while (!stop.stop_requested()) {
        const bool resolved =
            address.valid() && address.wait_for(longest_sleep) == std::future_status::ready;
        const bool ended = with([&](Player& player) {
            if (const auto found = resolved ? address.get() : std::nullopt) {
                player.connect(*found);
            } else if (resolved) {
                player.give_up(Goodbye::unknown_host);
            }
            player.pump(Clock::now());
            if (player.contact() == Contact::seated && !std::exchange(remembered, true))
                remember_seat();
            return player.contact() == Contact::ended;
        });
        pumped_.notify_all();
        if (ended) return;
        if (!address.valid()) socket_->wait(longest_sleep);
    }
}

void OnlinePlayer::remember_seat() {
    try_to_remember([&] {
        if (!plan_.profile) return;
        if (plan_.lasting_address) plan_.profile->pin(plan_.invite.server(), player_.server_key());
        if (player_.seat() != no_seat)
            plan_.profile->keep_token(player_.server_key(), player_.room(), player_.token());
    });
}

}  // namespace lanekeep
