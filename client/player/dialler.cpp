#include "client/player/dialler.hpp"

#include <algorithm>

namespace lanekeep {

void Dialler::dial(Address address, Instant now) {
    constexpr std::size_t max_tries = 6;
    reached_ =
        reached_ || std::ranges::any_of(tries_, [&](PeerId id) { return link_.reached(id); });
    if (now < next_try_) return;
    next_try_ = now + 800ms;
    if (tries_.size() == max_tries) {
        link_.close(tries_.front(), Goodbye::timed_out);
        tries_.erase(tries_.begin());
    }
    if (const auto peer = link_.connect(address)) tries_.push_back(*peer);
}

void Dialler::settle(std::optional<PeerId> opened) {
    for (const PeerId peer : tries_) {
        if (peer != opened) link_.close(peer, Goodbye::timed_out);
    }
    tries_.clear();
    reached_ = reached_ || opened.has_value();
}

}  // namespace lanekeep
