#pragma once

#include <map>
#include <memory>

#include "shared/net/link.hpp"
#include "shared/net/weather.hpp"
#include "shared/support/random.hpp"

namespace lanekeep {

class MemoryLink;

/// A network in one process, on a clock that only its owner moves. The seed fixes its every whim.
class MemoryNetwork {
public:
    explicit MemoryNetwork(std::uint64_t seed = 0) : random_{seed} {}

    [[nodiscard]] Instant now() const { return now_; }
    void advance(Elapsed elapsed) { now_ += elapsed; }
    void set_weather(const Weather& weather) { weather_ = weather; }

private:
    friend class MemoryLink;

    /// A reliable message is sent again until it gets through.
    [[nodiscard]] Elapsed reliable_travel_time();

    Instant now_ = Instant{} + 1h;
    Weather weather_;
    Random random_;
    std::map<Address, MemoryLink*> links_;
    PeerId connections_ = 0;
};

class MemoryLink : public Link {
public:
    /// `network` must outlive the link.
    MemoryLink(MemoryNetwork& network, Address address);
    ~MemoryLink() override;

    std::optional<PeerId> connect(Address address) override;
    void send(PeerId peer, Channel channel, ByteSpan message) override;
    void close(PeerId peer, Goodbye why) override;
    void poll(Instant now, LinkListener& listener) override;
    void flush() override {}
    [[nodiscard]] std::size_t backlog(PeerId peer) const override;
    [[nodiscard]] Elapsed round_trip(PeerId peer) const override;
    [[nodiscard]] Address address(PeerId peer) const override;

    /// While cut, nothing gets through in that direction.
    void cut(bool incoming, bool outgoing);
    /// As when a router forgets its mappings: every connection so far goes dead, unnoticed.
    void change_address();

private:
    struct Wire;
    struct End {
        Address remote;
        std::shared_ptr<Wire> in;
        std::shared_ptr<Wire> out;
        bool open = false;
    };

    [[nodiscard]] bool reachable_from(Address remote) const;
    /// Hands over one thing that has arrived; false if nothing has.
    bool deliver_one(PeerId peer, End& end, Instant now, LinkListener& listener);

    MemoryNetwork& network_;
    Address address_;
    std::map<PeerId, End> ends_;
    bool incoming_cut_ = false;
    bool outgoing_cut_ = false;
};

}  // namespace lanekeep
