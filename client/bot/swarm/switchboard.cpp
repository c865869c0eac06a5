#include "client/bot/swarm/switchboard.hpp"

namespace lanekeep {

void Switchboard::post(Extension::Mail mail) {
    const auto owner = owners_.find(mail.peer);
    if (owner != owners_.end()) owner->second->inbox_.push_back(std::move(mail));
}

Switchboard::Extension::~Extension() {
    std::erase_if(board_.owners_, [&](const auto& owner) { return owner.second == this; });
}

std::optional<PeerId> Switchboard::Extension::connect(Address address) {
    const auto peer = board_.socket_->connect(address);
    if (peer) board_.owners_[*peer] = this;
    return peer;
}

void Switchboard::Extension::close(PeerId peer, Goodbye why) {
    board_.owners_.erase(peer);
    board_.socket_->close(peer, why);
}

void Switchboard::Extension::poll(Instant /*now*/, LinkListener& listener) {
    for (const Mail& mail : inbox_) {
        if (!board_.owners_.contains(mail.peer)) continue;
        if (mail.goodbye) {
            board_.owners_.erase(mail.peer);
            listener.on_close(mail.peer, *mail.goodbye);
        } else if (mail.channel) {
            listener.on_message(mail.peer, *mail.channel, mail.message);
        } else {
            listener.on_open(mail.peer);
        }
    }
    inbox_.clear();
}

}  // namespace lanekeep
