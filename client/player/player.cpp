#include "client/player/player.hpp"

#include <utility>

#include "shared/protocol/brief_steps.hpp"
#include "shared/protocol/room_code.hpp"
#include "shared/protocol/validity.hpp"
#include "shared/support/variants.hpp"

namespace lanekeep {

Player::Player(Link& carrier, PlayerPlan plan, PlayerListener& listener, Instant now)
    : link_(carrier, protocol_version, std::nullopt),
      plan_(std::move(plan)),
      listener_(listener),
      dialler_(link_),
      now_(now),
      lost_at_(now) {
    fill_randomly(plan_.join.token);
}

void Player::connect(Address address) {
    address_ = address;
    lose_connection();
}

void Player::pump(Instant now) {
    now_ = now;
    link_.poll(now, *this);
    if (leaving_by_ && now >= *leaving_by_) give_up(Goodbye::left);
    if (peer_ && liveness_.silent(now)) lose_connection();
    if (contact_ != Contact::ended && !peer_) seek_connection();
    if (peer_ && address_ && !leaving_by_ && liveness_.doubtful(now)) dialler_.dial(*address_, now);
    if (admitted_) {
        send_orders();
        acknowledge();
    }
    link_.flush();
}

Ticket Player::send(const Command& command) {
    const Ticket ticket = commands_.push(command);
    send_orders();
    link_.flush();
    return ticket;
}

void Player::tell(const ToServer& message) {
    if (admitted_) transmit(message);
    link_.flush();
}

void Player::fetch_art(std::size_t bytes) {
    art_bytes_ = bytes;
    tell(FetchArt{});
}

void Player::leave() {
    if (leaving_by_) return;
    if (admitted_) {
        transmit(Leave{});
        leaving_by_ = now_ + 1s + 2 * round_trip();
    } else {
        give_up(Goodbye::left);
    }
    link_.flush();
}

void Player::give_up(Goodbye why) {
    if (contact_ == Contact::ended) return;
    dialler_.settle(std::nullopt);
    if (peer_) link_.close(*peer_, why);
    peer_.reset();
    admitted_ = false;
    contact_ = Contact::ended;
    goodbye_ = why;
}

void Player::seek_connection() {
    if (address_) dialler_.dial(*address_, now_);
    if (now_ - lost_at_ >= (dialler_.reached() ? plan_.patience : unreachable_after)) {
        if (!address_) give_up(Goodbye::unknown_host);
        give_up(contact_ == Contact::connecting ? Goodbye::unreachable : goodbye_);
    }
}

void Player::lose_connection() {
    if (peer_) link_.close(*peer_, Goodbye::timed_out);
    peer_.reset();
    admitted_ = false;
    if (contact_ != Contact::seated) return;
    contact_ = Contact::reconnecting;
    lost_at_ = now_;
    ++traffic_.reconnects;
}

void Player::on_open(PeerId peer) {
    dialler_.settle(peer);
    lose_connection();
    peer_ = peer;
    shown_key_ = link_.server_key(peer);
    // The password and the token go only to the key that was expected.
    if (plan_.server_key.value_or(shown_key_) != shown_key_) {
        give_up(Goodbye::key_changed);
        return;
    }
    plan_.server_key = shown_key_;
    liveness_.heard(now_);
    replica_.await_keyframe();
    heard_ = 0;
    parcel_.clear();
    ++plan_.join.attempt;
    transmit(plan_.join);
}

void Player::on_close(PeerId peer, Goodbye why) {
    dialler_.forget(peer);
    const bool passing = why == Goodbye::timed_out || why == Goodbye::too_slow ||
                         why == Goodbye::too_many_messages ||
                         (why == Goodbye::restarting && contact_ != Contact::connecting);
    if (!passing) {
        give_up(why);
    } else if (peer == peer_) {
        lose_connection();
        if (why == Goodbye::restarting) goodbye_ = why;
    }
}

void Player::on_message(PeerId /*peer*/, Channel channel, ByteSpan bytes) {
    liveness_.heard(now_);
    dialler_.settle(std::nullopt);
    traffic_.bytes_received += bytes.size();
    auto message = is_abbreviated(channel, bytes) ? std::optional<ToClient>(expanded(bytes, heard_))
                                                  : decode<ToClient>(channel, bytes);
    if (message && std::holds_alternative<Steps>(*message)) traffic_.step_bytes += bytes.size();
    if (message && std::visit([&](auto& one) { return receive(std::move(one)); }, *message)) {
        catch_up();
    } else {
        give_up(Goodbye::bad_message);
    }
}

bool Player::receive(const Seated& seated) {
    if (parse_room_code(seated.room) != seated.room) return false;
    seat_ = seated.seat;
    if (std::exchange(admitted_, true)) return true;  // It has changed sides.
    plan_.join.room = seated.room;
    plan_.join.token = seated.token;
    plan_.join.stored_token.reset();
    plan_.join.returning = seat_ != no_seat;
    goodbye_ = Goodbye::timed_out;
    commands_.resume_after(seated.last_sequence);
    if (art_.size() < art_bytes_) transmit(FetchArt{static_cast<std::uint32_t>(art_.size())});
    return true;
}

bool Player::receive(const Result& result) { return admitted_ && commands_.take(result); }

bool Player::receive(Steps steps) {
    if (steps.steps.size() > steps.number) return false;
    heard_ = std::max(heard_, steps.number);
    replica_.take(std::move(steps));
    return true;
}

bool Player::receive(const Probe& /*probe*/) {
    ack_wanted_ = true;
    return true;
}

bool Player::receive(const Chunk& chunk) {
    ack_wanted_ = true;
    if (parcel_.size() + chunk.bytes.size() > max_parcel_bytes) return false;
    parcel_.insert(parcel_.end(), chunk.bytes.begin(), chunk.bytes.end());
    if (!chunk.last) return true;
    auto parcel = decode<Parcel>(std::exchange(parcel_, {}));
    if (!parcel) return false;
    const Overloaded take{
        [&](Keyframe& keyframe) {
            if (replica_.take(std::move(keyframe))) listener_.on_keyframe(replica_.state());
            return true;
        },
        [&](LargeStep& large) {
            traffic_.step_bytes += large.step.size();
            replica_.take(Steps{large.number, {std::move(large.step)}});
            return true;
        },
        [&](auto& notice) { return receive(Notice(std::move(notice))); },
    };
    return std::visit(take, *parcel);
}

bool Player::receive(const ArtChunk& chunk) {
    ack_wanted_ = true;
    if (art_.size() + chunk.bytes.size() > art_bytes_) return false;
    art_.insert(art_.end(), chunk.bytes.begin(), chunk.bytes.end());
    return true;
}

bool Player::receive(const Notice& notice) {
    if (!is_valid(notice)) return false;
    listener_.on_notice(notice);
    return true;
}

void Player::catch_up() {
    while (const Step* step = replica_.advance()) {
        ++traffic_.steps;
        listener_.on_step(*step);
    }
    if (!admitted_ || !replica_.in_step()) return;
    if (plan_.join.role == Join::Role::spectator ? seat_ != no_seat
                                                 : seat_ >= replica_.view().seats.size()) {
        give_up(Goodbye::bad_message);
        return;
    }
    if (contact_ == Contact::reconnecting) commands_.hold_unsent();
    if (replica_.view().phase() != Phase::paused) commands_.release();
    contact_ = Contact::seated;
    while (const auto answer = commands_.next_answer(replica_.held())) listener_.on_answer(*answer);
}

void Player::send_orders() {
    if (contact_ != Contact::seated || leaving_by_) return;
    while (const auto order = commands_.next_order()) {
        transmit(*order);
        // It shares the datagram, and so spares one of its own.
        if (now_ - acked_at_ >= Liveness::heartbeat / 4) send_ack(Ack::Want::nothing);
    }
}

void Player::acknowledge() {
    Ack::Want want = Ack::Want::nothing;
    if (liveness_.take_probe(now_)) {
        want = Ack::Want::sign_of_life;
    } else if (replica_.want() != Ack::Want::nothing && now_ - asked_at_ >= 100ms) {
        want = replica_.want();
        asked_at_ = now_;
    }
    const bool due = std::exchange(ack_wanted_, false) || now_ - acked_at_ >= Liveness::heartbeat;
    if (want != Ack::Want::nothing || due) send_ack(want);
}

void Player::send_ack(Ack::Want want) {
    acked_at_ = now_;
    transmit(Ack{replica_.held(), want, heard_});
}

void Player::transmit(const ToServer& message) {
    if (peer_) link_.send(*peer_, channel_of(message), encode(message));
}

}  // namespace lanekeep
