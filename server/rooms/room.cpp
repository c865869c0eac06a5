#include "server/rooms/room.hpp"

#include "shared/support/memory.hpp"

namespace lanekeep {
namespace {

constexpr Elapsed tick_period = std::chrono::milliseconds(tick_length);
/// A server that has stalled for longer lets the time go, rather than race through it.
constexpr Elapsed longest_catch_up = 500ms;

}  // namespace

Room::Room(RoomPlan plan, std::shared_ptr<const Offer> offer, Connections& connections, Instant now)
    : plan_(std::move(plan)),
      offer_(std::move(offer)),
      connections_(connections),
      info_{.level = plan_.level->id,
            .difficulty = plan_.difficulty,
            .open = plan_.seats > 1 || (plan_.level->is_versus() && !plan_.starts_alone),
            .chosen_seed = plan_.seed.has_value()},
      match_(new_match()),
      audience_(match_.world()),
      occupied_at_(now) {}

Match Room::new_match() const {
    // Within 53 bits, so that tools that read JSON numbers as doubles keep it whole.
    const std::uint64_t seed = plan_.seed ? *plan_.seed : random_number() >> 11;
    return Match(offer_->plan(plan_.level, plan_.seats, seed, info_.difficulty));
}

void Room::restart(std::shared_ptr<const Level> level, bool start_at_once, Instant now) {
    std::vector<Seat> seats = match_.world().seats;
    for (std::size_t index = 0; index < seats.size(); ++index) {
        Seat& seat = seats[index];
        const Holder* holder = seating_.holder({static_cast<SeatId>(index), seat.stand_in});
        seat.ready = holder != nullptr && holder->always_ready;
        if (level != plan_.level) seat.cards.clear();
    }
    plan_.level = std::move(level);
    info_.level = plan_.level->id;
    match_ = new_match();
    match_.perform(CarriedOver{seats, start_at_once});
    audience_.restart(now);
}

Verdict Room::stage(const Staging& staging, Instant now) {
    const Verdict refusal = match_.attempt(staging);
    if (!refusal) announce(now);
    return refusal;
}

void Room::replace_match(Match match, Instant now) {
    match_ = std::move(match);
    plan_.level = match_.plan().level;
    info_.level = plan_.level->id;
    info_.difficulty = match_.plan().difficulty;
    const std::vector<Seat>& seats = match_.world().seats;
    for (SeatId seat = 0; seat < max_seats; ++seat) {
        const bool sitting = seat < seats.size() && seats[seat].presence == Presence::here;
        const Holder* holder = seating_.holder({seat});
        if (holder != nullptr && !sitting && (seat != warlord_seat || plan_.level->is_versus()))
            sit({seat});
        if (holder == nullptr && sitting) match_.perform(Vacated{seat});
    }
    audience_.restart(now);
    announce(now);
    if (is_over(match_.world().phase())) tell_outcome(audience_.guests);
}

void Room::tell_outcome(std::span<Guest> guests) {
    const auto report = std::make_shared<Bytes>(encode(Parcel(match_.world().report)));
    const auto transcript = std::make_shared<Bytes>(encode(Parcel(match_.transcript())));
    for (Guest& guest : guests) {
        guest.feed.send_parcel(report);
        guest.feed.send_parcel(transcript);
    }
}

void Room::publish_news(Instant now) {
    audience_.record();
    if (audience_.log().has_news()) audience_.publish(now);
}

void Room::announce(Instant now) {
    needs_checkpoint_ = true;
    publish_news(now);
    info_.owner = seating_.owner();
    info_.spectators = static_cast<std::uint8_t>(audience_.spectators());
    if (info_ != announced_) audience_.tell_all(announced_ = info_);
}

std::optional<ListedRoom> Room::listing() const {
    if (!info_.listed || abandoned()) return std::nullopt;
    return ListedRoom{plan_.code, match_.world().seats.at(info_.owner).name, plan_.level->title,
                      has_free_seat()};
}

/// A tick after which no step may go out is run together with the next. Nobody can tell, and a full
/// server spends most of a tick fetching the room from memory.
Instant Room::due() const {
    if (abandoned()) return occupied_at_ + empty_room_kept_for;
    Instant due = next_tick_;
    while (!probing_ && due < audience_.quiet_until()) due += tick_period;
    return due;
}

bool Room::finished(Instant now) const {
    return seating_.deserted() || now >= occupied_at_ + empty_room_kept_for;
}

void Room::catch_up(Instant now) {
    const World& world = match_.world();
    for (next_tick_ = std::max(next_tick_, now - longest_catch_up); next_tick_ <= now;
         next_tick_ += tick_period) {
        for (int tick = 0; tick < world.standing.pace(); ++tick) {
            match_.advance();
            audience_.record();
            if (!is_over(world.phase())) continue;
            needs_checkpoint_ = true;
            tell_outcome(audience_.guests);
        }
        audience_.publish_if_due(next_tick_);
    }
}

void Room::publish(Instant now) {
    if (!abandoned()) catch_up(now);
    audience_.publish(now);
}

void Room::prefetch_match() const {
    prefetch(match_.world().entities);
    prefetch(log().view().entities);
    log().prefetch_lore();
}

void Room::wake(Instant now) {
    catch_up(now);
    probing_ = false;
    for (auto index = std::ssize(audience_.guests); index-- > 0;) {
        Guest& guest = audience_.guests[index];
        if (guest.claim && !guest.claim->stand_in) occupied_at_ = now;
        probing_ = probing_ || guest.feed.suspect(now);
        if (const auto why = guest.feed.tend(now)) drop(guest.feed.peer(), *why, now);
    }
}

}  // namespace lanekeep
