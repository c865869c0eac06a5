// Hello:   "LNKP", version (2), the client's fresh exchange key (32)
// Answer:  the server's key (32), its fresh exchange key (32), a signature over hello and that key
// Then:    ChaCha20-Poly1305 under one key a direction. The nonce is a counter and the channel;
//          only the stream, which can lose messages, spells its counter out (4).
#include "shared/net/sealed_link.hpp"

#include <sodium.h>

#include <algorithm>
#include <limits>
#include <stdexcept>

namespace lanekeep {
namespace {

constexpr std::array<std::uint8_t, 4> magic{'L', 'N', 'K', 'P'};
constexpr std::size_t greeting_size = magic.size() + 2;
constexpr std::size_t key_size = std::tuple_size_v<PublicKey>;
constexpr std::size_t counter_size = 4;
constexpr std::size_t tag_size = crypto_aead_chacha20poly1305_ietf_ABYTES;

using Nonce = std::array<std::uint8_t, crypto_aead_chacha20poly1305_ietf_NPUBBYTES>;

Nonce nonce_for(Channel channel, std::uint32_t counter) {
    Nonce nonce{};
    for (std::size_t i = 0; i < counter_size; ++i) nonce[i] = (counter >> (8 * i)) & 0xff;
    nonce[counter_size] = static_cast<std::uint8_t>(channel);
    return nonce;
}

std::uint32_t counter_in(ByteSpan sealed) {
    std::uint32_t counter = 0;
    for (std::size_t i = 0; i < counter_size; ++i) counter |= std::uint32_t{sealed[i]} << (8 * i);
    return counter;
}

std::size_t prefix_size(Channel channel) { return channel == Channel::stream ? counter_size : 0; }

PublicKey key_within(ByteSpan bytes, std::size_t offset) {
    PublicKey key;
    std::ranges::copy(bytes.subspan(offset, key_size), key.begin());
    return key;
}

}  // namespace

SealedLink::SealedLink(Link& carrier, std::uint16_t version, const std::optional<ServerKey>& key)
    : carrier_(carrier), version_(version), key_(key) {
    start_sodium();
}

std::optional<PeerId> SealedLink::connect(Address address) {
    const auto peer = carrier_.connect(address);
    if (peer) sessions_.try_emplace(*peer);
    return peer;
}

void SealedLink::send(PeerId peer, Channel channel, ByteSpan message) {
    if (message.size() > max_message_bytes) throw std::length_error("message beyond one datagram");
    const auto found = sessions_.find(peer);
    if (found == sessions_.end() || !found->second.open) return;
    std::uint32_t& sent = found->second.sent[static_cast<std::size_t>(channel)];
    // A nonce must never repeat. Falling silent makes the client open a new connection.
    if (sent == std::numeric_limits<std::uint32_t>::max()) return;

    const Nonce nonce = nonce_for(channel, ++sent);
    const std::size_t prefix = prefix_size(channel);
    std::array<std::uint8_t, counter_size + max_message_bytes + tag_size> sealed;
    std::copy_n(nonce.begin(), prefix, sealed.begin());
    crypto_aead_chacha20poly1305_ietf_encrypt(&sealed[prefix], nullptr, message.data(),
                                              message.size(), nullptr, 0, nullptr, nonce.data(),
                                              found->second.send_key.data());
    carrier_.send(peer, channel, {sealed.data(), prefix + message.size() + tag_size});
}

void SealedLink::close(PeerId peer, Goodbye why) {
    sessions_.erase(peer);
    carrier_.close(peer, why);
}

void SealedLink::poll(Instant now, LinkListener& listener) {
    now_ = now;
    listener_ = &listener;
    carrier_.poll(now, *this);
    while (!handshake_deadlines_.empty() && handshake_deadlines_.front().first <= now) {
        const auto found = sessions_.find(handshake_deadlines_.front().second);
        if (found != sessions_.end() && !found->second.open) fail(found->first, Goodbye::timed_out);
        handshake_deadlines_.pop_front();
    }
    listener_ = nullptr;
}

bool SealedLink::reached(PeerId peer) const {
    const auto found = sessions_.find(peer);
    return found != sessions_.end() && found->second.reached;
}

const PublicKey& SealedLink::server_key(PeerId peer) const { return sessions_.at(peer).server_key; }

void SealedLink::on_open(PeerId peer) {
    if (!key_ && !sessions_.contains(peer)) {
        carrier_.close(peer, Goodbye::bad_message);  // A client takes no calls.
        return;
    }
    Session& session = sessions_[peer];
    session.reached = true;
    handshake_deadlines_.emplace_back(now_ + handshake_limit, peer);
    if (key_) return;
    crypto_kx_keypair(session.own_public.data(), session.own_secret.data());
    carrier_.send(peer, Channel::control, hello(session.own_public));
}

void SealedLink::on_message(PeerId peer, Channel channel, ByteSpan message) {
    const auto found = sessions_.find(peer);
    if (found == sessions_.end()) return;
    Session& session = found->second;
    if (session.open) {
        unseal(peer, session, channel, message);
        return;
    }
    std::optional<Goodbye> failure = Goodbye::bad_message;
    if (channel == Channel::control) {
        failure =
            key_ ? answer_hello(peer, session, *key_, message) : accept_answer(session, message);
    }
    if (failure) {
        fail(peer, *failure);
        return;
    }
    sodium_memzero(session.own_secret.data(), session.own_secret.size());
    session.open = true;
    listener_->on_open(peer);
}

void SealedLink::on_close(PeerId peer, Goodbye why) {
    if (sessions_.erase(peer) != 0) listener_->on_close(peer, why);
}

std::optional<Goodbye> SealedLink::answer_hello(PeerId peer, Session& session, const ServerKey& key,
                                                ByteSpan received) {
    const Bytes expected = hello({});
    if (received.size() < greeting_size ||
        !std::ranges::equal(received.first(magic.size()), magic)) {
        return Goodbye::bad_message;
    }
    if (!std::equal(expected.begin(), expected.begin() + greeting_size, received.begin())) {
        return Goodbye::wrong_version;
    }
    if (received.size() != expected.size()) return Goodbye::bad_message;

    const PublicKey client = key_within(received, greeting_size);
    crypto_kx_keypair(session.own_public.data(), session.own_secret.data());
    if (crypto_kx_server_session_keys(session.receive_key.data(), session.send_key.data(),
                                      session.own_public.data(), session.own_secret.data(),
                                      client.data()) != 0) {
        return Goodbye::bad_message;
    }
    const Bytes signed_part = transcript(client, session.own_public);
    std::array<std::uint8_t, 2 * key_size + crypto_sign_BYTES> answer{};
    std::ranges::copy(key.public_key, answer.begin());
    std::ranges::copy(session.own_public, &answer[key_size]);
    crypto_sign_detached(&answer[2 * key_size], nullptr, signed_part.data(), signed_part.size(),
                         key.secret_key.data());
    carrier_.send(peer, Channel::control, answer);
    return std::nullopt;
}

std::optional<Goodbye> SealedLink::accept_answer(Session& session, ByteSpan answer) const {
    if (answer.size() != 2 * key_size + crypto_sign_BYTES) return Goodbye::bad_message;
    session.server_key = key_within(answer, 0);
    const PublicKey server = key_within(answer, key_size);
    const Bytes signed_part = transcript(session.own_public, server);
    if (crypto_sign_verify_detached(&answer[2 * key_size], signed_part.data(), signed_part.size(),
                                    session.server_key.data()) != 0 ||
        crypto_kx_client_session_keys(session.receive_key.data(), session.send_key.data(),
                                      session.own_public.data(), session.own_secret.data(),
                                      server.data()) != 0) {
        return Goodbye::bad_message;
    }
    return std::nullopt;
}

void SealedLink::unseal(PeerId peer, Session& session, Channel channel, ByteSpan sealed) {
    const std::size_t prefix = prefix_size(channel);
    if (sealed.size() < prefix + tag_size ||
        sealed.size() > prefix + tag_size + max_message_bytes) {
        fail(peer, Goodbye::bad_message);
        return;
    }
    std::uint32_t& received = session.received[static_cast<std::size_t>(channel)];
    const std::uint32_t counter = channel == Channel::stream ? counter_in(sealed) : received + 1;
    if (counter <= received) return;  // Duplicated, overtaken or replayed.

    const ByteSpan cipher = sealed.subspan(prefix);
    std::array<std::uint8_t, max_message_bytes> message;
    if (crypto_aead_chacha20poly1305_ietf_decrypt(
            message.data(), nullptr, nullptr, cipher.data(), cipher.size(), nullptr, 0,
            nonce_for(channel, counter).data(), session.receive_key.data()) != 0) {
        fail(peer, Goodbye::bad_message);
        return;
    }
    received = counter;
    listener_->on_message(peer, channel, {message.data(), cipher.size() - tag_size});
}

void SealedLink::fail(PeerId peer, Goodbye why) {
    close(peer, why);
    listener_->on_close(peer, why);
}

Bytes SealedLink::hello(const PublicKey& client) const {
    Bytes bytes(greeting_size + key_size);
    std::ranges::copy(magic, bytes.begin());
    bytes[magic.size()] = version_ & 0xff;
    bytes[magic.size() + 1] = version_ >> 8;
    std::ranges::copy(client, &bytes[greeting_size]);
    return bytes;
}

Bytes SealedLink::transcript(const PublicKey& client, const PublicKey& server) const {
    Bytes bytes = hello(client);
    std::ranges::copy(server, std::back_inserter(bytes));
    return bytes;
}

}  // namespace lanekeep
