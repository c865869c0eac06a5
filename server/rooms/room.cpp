#include "server/rooms/room.hpp"

#include "shared/support/overloaded.hpp"

namespace lanekeep {
namespace {

constexpr Elapsed tick_period = std::chrono::milliseconds(tick_length);
/// A server that has stalled for longer lets the time go, rather than race through it.
constexpr Elapsed longest_catch_up = 500ms;

}  // namespace

Room::Room(RoomPlan plan, Connections& connections, Instant now)
    : plan_(std::move(plan)),
      connections_(connections),
      match_(new_match()),
      log_(match_.world(), 0),
      places_(plan_.seats),
      due_(now + tick_period) {}

Match Room::new_match() const {
    return {plan_.catalog, plan_.level, plan_.seats, plan_.seed ? *plan_.seed : random_number()};
}

std::optional<SeatId> Room::seat_of(const SeatToken& token) const {
    const Digest digest = digest_of(token);
    for (SeatId seat = 0; seat < plan_.seats; ++seat) {
        const auto& held = places_[seat].token;
        if (held && same_digest(*held, digest)) return seat;
    }
    return std::nullopt;
}

std::optional<SeatId> Room::free_seat() const {
    for (SeatId seat = 0; seat < plan_.seats; ++seat) {
        if (!places_[seat].token) return seat;
    }
    return std::nullopt;
}

bool Room::anyone_connected() const {
    return std::ranges::any_of(places_, [](const Place& place) { return place.feed.has_value(); });
}

void Room::seat(PeerId peer, SeatId seat, const SeatToken& token, const std::string& name,
                Instant now) {
    disconnect(seat, Goodbye::replaced, now);
    due_ = std::min(due_, now + tick_period);
    match_.sit(seat, name);
    record_and_publish(now);

    Place& place = places_[seat];
    place.token = digest_of(token);
    connections_.seat(peer, *this, seat);
    Feed& feed = place.feed.emplace(connections_, peer, now);
    feed.send(Seated{plan_.code, seat, token, place.last_sequence});
    send_keyframe(feed, now);
}

void Room::receive(SeatId seat, const ToServer& message, Instant now) {
    std::optional<Feed>& feed = places_[seat].feed;
    if (!feed) return;
    feed->heard(now);
    std::visit(Overloaded{
                   [&](const Ack& ack) {
                       if (feed->answer(ack, log_, now)) send_keyframe(*feed, now);
                   },
                   [&](const Order& order) { obey(seat, order, now); },
                   [&](const PlayAgain&) { play_again(now); },
                   [&](const Leave&) { leave(seat, now); },
                   [&](const Join&) { drop(seat, Goodbye::bad_message, now); },
               },
               message);
}

/// A command sent again after a reconnect gets the verdict that it got the first time.
void Room::obey(SeatId seat, const Order& order, Instant now) {
    Place& place = places_[seat];
    Verdict& verdict = place.verdicts[order.sequence % max_commands_in_flight];
    if (order.sequence == place.last_sequence + 1) {
        ++place.last_sequence;
        const bool too_fast = plan_.limit_commands && !place.commands.take(now);
        verdict = too_fast ? Refusal::too_fast : match_.handle(seat, order.command);
        if (!verdict) record_and_publish(now);
    } else if (place.last_sequence - order.sequence >= max_commands_in_flight) {
        drop(seat, Goodbye::bad_message, now);
    }
    if (place.feed) place.feed->send(Result{order.sequence, verdict, log_.newest()});
}

void Room::play_again(Instant now) {
    if (!is_over(match_.world().phase())) return;
    const std::vector<Seat> before = match_.world().seats;
    match_ = new_match();
    // Everyone sits first, so that play starts even if the partner has since gone.
    for (SeatId seat = 0; seat < plan_.seats; ++seat) match_.sit(seat, before[seat].name);
    for (SeatId seat = 0; seat < plan_.seats; ++seat) {
        if (!places_[seat].token) {
            match_.leave(seat);
        } else if (!places_[seat].feed) {
            match_.step_away(seat);
        }
    }
    // The skipped number keeps a client from applying the new match's steps to the old one.
    log_ = SnapshotLog(match_.world(), log_.newest() + 1);
    ++matches_played_;
    for (Place& place : places_) {
        if (place.feed) send_keyframe(*place.feed, now);
    }
}

void Room::drop(SeatId seat, Goodbye why, Instant now) {
    disconnect(seat, why, now);
    match_.step_away(seat);
    record_and_publish(now);
}

void Room::leave(SeatId seat, Instant now) {
    disconnect(seat, Goodbye::left, now);
    places_[seat] = {};
    match_.leave(seat);
    record_and_publish(now);
}

void Room::disconnect(SeatId seat, Goodbye why, Instant now) {
    std::optional<Feed>& feed = places_[seat].feed;
    if (!feed) return;
    connections_.hang_up(feed->peer(), why);
    feed.reset();
    if (!anyone_connected()) due_ = now + kept_empty;
}

void Room::close(Goodbye why) {
    for (SeatId seat = 0; seat < plan_.seats; ++seat) disconnect(seat, why, due_);
}

bool Room::finished(Instant now) const {
    const bool held =
        std::ranges::any_of(places_, [](const Place& at) { return at.token.has_value(); });
    return !held || (!anyone_connected() && now >= due_);
}

void Room::wake(Instant now) {
    if (!anyone_connected()) return;
    due_ = std::max(due_, now - longest_catch_up);
    for (; due_ <= now; due_ += tick_period) {
        if (match_.world().phase() == Phase::playing) {
            match_.advance();
            log_.record(match_.world());
        }
        if (step_is_due(due_)) publish(due_);
    }
    for (SeatId seat = 0; seat < plan_.seats; ++seat) {
        std::optional<Feed>& feed = places_[seat].feed;
        if (const auto why = feed ? feed->tend(now) : std::nullopt) drop(seat, *why, now);
    }
}

/// News goes out at most ten times a second. Without any, steps still confirm the time.
bool Room::step_is_due(Instant now) const {
    const bool playing = match_.world().phase() == Phase::playing;
    const Elapsed since = now - published_at_;
    if (log_.has_news()) return !playing || since >= 2 * tick_period;
    return since >= (playing ? 4 * tick_period : Liveness::heartbeat);
}

void Room::record_and_publish(Instant now) {
    log_.record(match_.world());
    publish(now);
}

void Room::publish(Instant now) {
    Bytes step = log_.seal();
    published_at_ = now;
    SharedBytes parcel;
    if (step.size() > Steps::max_step_bytes) {
        parcel = std::make_shared<Bytes>(encode(Parcel(LargeStep{log_.newest(), std::move(step)})));
    }
    for (Place& place : places_) {
        if (!place.feed) continue;
        place.feed->send_newest_steps(log_, now);
        if (parcel) place.feed->send_parcel(parcel);
    }
}

void Room::send_keyframe(Feed& feed, Instant now) {
    if (log_.has_news() || log_.view().tick != match_.world().tick) publish(now);
    const Keyframe keyframe{log_.newest(), matches_played_, match_.world().shared_setup(),
                            log_.view()};
    feed.send_keyframe(std::make_shared<Bytes>(encode(Parcel(keyframe))), keyframe.step);
}

}  // namespace lanekeep
