#pragma once

#include <unordered_map>

#include "shared/net/enet_link.hpp"

namespace lanekeep {

/// Lets many players share one socket. Each still has connections, keys and a replica of its own;
/// a socket each would run into the limit on open files.
class Switchboard : private LinkListener {
public:
    /// One player's share. The switchboard must outlive it.
    class Extension final : public Link {
    public:
        explicit Extension(Switchboard& board) : board_(board) {}
        ~Extension() override;

        [[nodiscard]] bool has_mail() const { return !inbox_.empty(); }

        std::optional<PeerId> connect(Address address) override;
        void send(PeerId peer, Channel channel, ByteSpan message) override {
            board_.socket_->send(peer, channel, message);
        }
        void close(PeerId peer, Goodbye why) override;
        void poll(Instant now, LinkListener& listener) override;
        void flush() override {}
        [[nodiscard]] std::size_t backlog(PeerId peer) const override {
            return board_.socket_->backlog(peer);
        }
        [[nodiscard]] Elapsed round_trip(PeerId peer) const override {
            return board_.socket_->round_trip(peer);
        }
        [[nodiscard]] Address address(PeerId peer) const override {
            return board_.socket_->address(peer);
        }

    private:
        friend Switchboard;

        struct Mail {
            PeerId peer = 0;
            std::optional<Channel> channel;  ///< With neither this nor `goodbye`, it has opened.
            Bytes message;
            std::optional<Goodbye> goodbye;
        };

        Switchboard& board_;
        std::vector<Mail> inbox_;
    };

    explicit Switchboard(const SocketOptions& options) : socket_(open_enet_link(options)) {}

    /// Sorts what has come into the extensions' inboxes.
    void poll(Instant now) { socket_->poll(now, *this); }
    [[nodiscard]] SocketLink& socket() { return *socket_; }

private:
    void on_open(PeerId peer) override { post({peer}); }
    void on_message(PeerId peer, Channel channel, ByteSpan message) override {
        post({peer, channel, {message.begin(), message.end()}});
    }
    void on_close(PeerId peer, Goodbye why) override { post({.peer = peer, .goodbye = why}); }
    void post(Extension::Mail mail);

    std::unique_ptr<SocketLink> socket_;
    std::unordered_map<PeerId, Extension*> owners_;
};

}  // namespace lanekeep
