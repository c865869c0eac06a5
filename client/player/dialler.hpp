#pragma once

#include <vector>

#include "shared/net/sealed_link.hpp"

namespace lanekeep {

/// Keeps trying to open a connection. Each try backs off by itself, so fresh ones are started
/// beside the old: a link that has just come back is then found within a second.
class Dialler {
public:
    explicit Dialler(SealedLink& link) : link_(link) {}

    void dial(Address address, Instant now);
    /// Whether the server has ever answered.
    [[nodiscard]] bool reached() const { return reached_; }
    /// Ends every try but `opened`.
    void settle(std::optional<PeerId> opened);
    void forget(PeerId peer) { std::erase(tries_, peer); }

private:
    SealedLink& link_;
    std::vector<PeerId> tries_;
    Instant next_try_;
    bool reached_ = false;
};

}  // namespace lanekeep
