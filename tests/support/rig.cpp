#include "tests/support/rig.hpp"

namespace lanekeep {

Rig::Client::Client(Rig& owner, Address address, PlayerPlan plan)
    : rig(owner),
      link(owner.network, address),
      player(link, std::move(plan), *this, owner.network.now()) {
    player.connect(server_address);
}

std::optional<Goodbye> Rig::Client::goodbye() const {
    return player.contact() == Contact::ended ? std::optional(player.goodbye()) : std::nullopt;
}

void Rig::Client::on_keyframe(const Keyframe& keyframe) {
    ++keyframes;
    rig.check(player);
    if (also_tell != nullptr) also_tell->on_keyframe(keyframe);
}

void Rig::Client::on_step(const Step& step) {
    rig.check(player);
    if (also_tell != nullptr) also_tell->on_step(step);
}

void Rig::Client::on_answer(const Answer& answer) {
    answers.push_back(answer);
    if (also_tell != nullptr) also_tell->on_answer(answer);
}

void Rig::Client::on_notice(const Notice& notice) {
    notices.push_back(notice);
    if (also_tell != nullptr) also_tell->on_notice(notice);
}

Rig::Rig(std::shared_ptr<const Pack> pack, ServerSettings settings, std::uint64_t seed)
    : network(seed), settings_(std::move(settings)) {
    restart(std::move(pack));
}

void Rig::restart(std::shared_ptr<const Pack> pack) {
    // What is still on its way from the old server has step numbers that the new one will use.
    if (server_) checking = false;
    server_.reset();
    tap_.reset();
    tap_ = std::make_unique<Tap>(*this);
    server_ = std::make_unique<Server>(*tap_, key, std::move(pack), settings_);
    if (settings_.storage != nullptr) server_->restore(network.now());
}

/// A step is sent as soon as it is sealed, so the world is still as the step left it.
void Rig::Tap::send(PeerId peer, Channel channel, ByteSpan message) {
    MemoryLink::send(peer, channel, message);
    if (!rig.checking) return;
    for (const Room* room : rig.server_->rooms()) {
        const std::pair step{room->code(), room->log().newest()};
        if (rig.truth_.contains(step)) continue;
        rig.truth_[step] = room->match().world().view();
        if (rig.on_sealed) rig.on_sealed(room->match().world());
    }
}

void Rig::check(const Player& player) {
    // A keyframe can overtake the message that names the room.
    if (!checking || player.room().empty()) return;
    ++steps_checked;
    if (truth_.at({player.room(), player.replica().held()}) != player.replica().view())
        ++steps_differing;
}

Rig::Client& Rig::join(PlayerPlan plan, std::uint32_t host) {
    const auto number = static_cast<std::uint16_t>(clients_.size());
    Client& client = clients_.emplace_back(*this, Address{host != 0 ? host : 100U + number, number},
                                           std::move(plan));
    run_until([&] { return client.player.contact() != Contact::connecting; }, 2min);
    return client;
}

std::pair<Rig::Client&, Rig::Client&> Rig::pair(std::optional<std::uint64_t> seed) {
    Client& first = join({.join = {.name = "Ann", .seats = 2, .seed = seed}, .patience = 5min});
    Client& second = join({.join = {.name = "Bo", .room = first.player.room()}, .patience = 5min});
    run_until([&] { return first.view().phase() == Phase::playing; }, 1min);
    return {first, second};
}

void Rig::run(Elapsed time) {
    run_until([] { return false; }, time);
}

bool Rig::run_until(const std::function<bool()>& done, Elapsed limit) {
    for (const Instant end = network.now() + limit; !done();) {
        if (network.now() >= end) return false;
        network.advance(period);
        server_->pump(network.now());
        for (Client& client : clients_) {
            if (client.running) client.player.pump(network.now());
        }
    }
    return true;
}

Verdict Rig::command(Client& client, const Command& command) {
    const Ticket ticket = client.player.send(command);
    const auto answered = [&] {
        return !client.answers.empty() && client.answers.back().ticket == ticket;
    };
    if (!run_until(answered, 1min)) throw std::logic_error("a command was never answered");
    return client.answers.back().verdict;
}

}  // namespace lanekeep
