#include "server/rooms/room.hpp"

namespace lanekeep {
namespace {

constexpr Elapsed tick_period = std::chrono::milliseconds(tick_length);
/// A server that has stalled for longer lets the time go, rather than race through it.
constexpr Elapsed longest_catch_up = 500ms;

}  // namespace

Room::Room(RoomPlan plan, const Offer& offer, Connections& connections, Instant now)
    : plan_(std::move(plan)),
      offer_(offer),
      connections_(connections),
      info_{.level = plan_.level->id, .open = plan_.seats > 1},
      match_(new_match()),
      audience_(match_.world()),
      occupied_at_(now) {}

Match Room::new_match() const {
    return {offer_.catalogs.at(static_cast<std::size_t>(info_.difficulty)), plan_.level,
            plan_.seats, plan_.seed ? *plan_.seed : random_number()};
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
    match_.carry_over(seats, start_at_once);
    audience_.restart(now);
}

void Room::announce(Instant now) {
    audience_.record();
    if (audience_.log().has_news()) audience_.publish(now);
    info_.owner = seating_.owner();
    info_.spectators = static_cast<std::uint8_t>(audience_.spectators());
    if (info_ != announced_) audience_.tell_all(announced_ = info_);
}

std::optional<ListedRoom> Room::listing() const {
    if (!info_.listed || abandoned()) return std::nullopt;
    return ListedRoom{plan_.code, match_.world().seats.at(info_.owner).name, plan_.level->title,
                      has_free_seat()};
}

Instant Room::due() const { return abandoned() ? occupied_at_ + empty_room_kept_for : next_wake_; }

bool Room::finished(Instant now) const {
    return seating_.deserted() || now >= occupied_at_ + empty_room_kept_for;
}

void Room::wake(Instant now) {
    const World& world = match_.world();
    for (next_wake_ = std::max(next_wake_, now - longest_catch_up); next_wake_ <= now;
         next_wake_ += tick_period) {
        for (int tick = 0; tick < world.standing.pace(); ++tick) {
            match_.advance();
            audience_.record();
            if (is_over(world.phase())) audience_.tell_all(world.report);
        }
        audience_.publish_if_due(next_wake_);
    }
    for (auto index = std::ssize(audience_.guests); index-- > 0;) {
        Guest& guest = audience_.guests[index];
        if (guest.claim && !guest.claim->stand_in) occupied_at_ = now;
        if (const auto why = guest.feed.tend(now)) drop(guest.feed.peer(), *why, now);
    }
}

}  // namespace lanekeep
