#pragma once

#include <deque>
#include <unordered_map>

#include "shared/net/crypto.hpp"
#include "shared/net/link.hpp"

namespace lanekeep {

/// Encrypts and authenticates everything on another link. A connection opens only once the server
/// has signed a fresh key exchange; whether its key is the right one is for the caller to judge.
class SealedLink final : public Link, private LinkListener {
public:
    static constexpr Elapsed handshake_limit = 10s;

    /// With a key it answers connections; without one it makes them.
    SealedLink(Link& carrier, std::uint16_t version, const std::optional<ServerKey>& key);

    std::optional<PeerId> connect(Address address) override;
    void send(PeerId peer, Channel channel, ByteSpan message) override;
    void close(PeerId peer, Goodbye why) override;
    void poll(Instant now, LinkListener& listener) override;
    void flush() override { carrier_.flush(); }
    [[nodiscard]] std::size_t backlog(PeerId peer) const override { return carrier_.backlog(peer); }
    [[nodiscard]] Elapsed round_trip(PeerId id) const override { return carrier_.round_trip(id); }
    [[nodiscard]] Address address(PeerId peer) const override { return carrier_.address(peer); }

    /// Whether anything has answered, though the handshake may not be done.
    [[nodiscard]] bool reached(PeerId peer) const;
    /// The key that signed the handshake of an open connection.
    [[nodiscard]] const PublicKey& server_key(PeerId peer) const;

private:
    using SessionKey = std::array<std::uint8_t, 32>;
    using Counters = std::array<std::uint32_t, static_cast<std::size_t>(Channel::count)>;

    struct Session {
        bool reached = false;
        bool open = false;
        PublicKey own_public{};
        SessionKey own_secret{};  ///< Wiped once the session keys exist.
        PublicKey server_key{};
        SessionKey send_key{};
        SessionKey receive_key{};
        Counters sent{};
        Counters received{};
    };

    void on_open(PeerId peer) override;
    void on_message(PeerId peer, Channel channel, ByteSpan message) override;
    void on_close(PeerId peer, Goodbye why) override;

    std::optional<Goodbye> answer_hello(PeerId peer, Session& session, const ServerKey& key,
                                        ByteSpan received);
    std::optional<Goodbye> accept_answer(Session& session, ByteSpan answer) const;
    void unseal(PeerId peer, Session& session, Channel channel, ByteSpan sealed);
    void fail(PeerId peer, Goodbye why);
    [[nodiscard]] Bytes hello(const PublicKey& client) const;
    [[nodiscard]] Bytes transcript(const PublicKey& client, const PublicKey& server) const;

    Link& carrier_;
    std::uint16_t version_;
    std::optional<ServerKey> key_;
    std::unordered_map<PeerId, Session> sessions_;
    std::deque<std::pair<Instant, PeerId>> handshake_deadlines_;
    LinkListener* listener_ = nullptr;  ///< During a poll.
    Instant now_;
};

}  // namespace lanekeep
