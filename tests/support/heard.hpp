#pragma once

#include <vector>

#include "shared/net/link.hpp"

namespace lanekeep {

/// Everything that a link has reported.
struct Heard : LinkListener {
    std::vector<PeerId> opened;
    std::vector<Bytes> messages;
    std::vector<Goodbye> closed;

    void on_open(PeerId peer) override { opened.push_back(peer); }
    void on_message(PeerId /*peer*/, Channel /*channel*/, ByteSpan message) override {
        messages.emplace_back(message.begin(), message.end());
    }
    void on_close(PeerId /*peer*/, Goodbye why) override { closed.push_back(why); }
};

}  // namespace lanekeep
