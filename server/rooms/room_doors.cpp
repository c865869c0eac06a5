// Who comes into a room, and what becomes of a seat when its holder goes.
#include <spdlog/spdlog.h>

#include "server/rooms/room.hpp"
#include "shared/support/text.hpp"

namespace lanekeep {

bool Room::readmit(const Arrival& arrival, Instant now) {
    const Join& join = arrival.join;
    if (const auto own = seating_.claim_of(join.token)) {
        if (join.attempt < seating_.holder(*own)->attempt) {
            connections_.hang_up(arrival.peer, Goodbye::timed_out);
        } else {
            seat(arrival, *own, join.token, now);
        }
        return true;
    }
    if (!join.stored_token || (join.role != Join::Role::bot && join.role != Join::Role::person))
        return false;
    const auto held = seating_.claim_of(*join.stored_token);
    if (!held || held->stand_in) return false;
    // Two windows can share a profile, and the second must not throw the first out.
    const Guest* sitting = audience_.find(*held);
    const bool in_use = sitting != nullptr && !sitting->feed.suspect(now);
    if (join.role == Join::Role::person && !join.returning && in_use && has_free_seat())
        return false;
    seat(arrival, *held, *join.stored_token, now);
    return true;
}

std::optional<Goodbye> Room::admit(const Arrival& arrival, Instant now) {
    const Join& join = arrival.join;
    const bool stand_in = join.role == Join::Role::stand_in;
    if (join.returning) return stand_in ? Goodbye::replaced : Goodbye::kicked;
    if (!stand_in && is_barred(arrival.host, now)) return Goodbye::kicked;
    if (join.role == Join::Role::spectator) {
        if (audience_.spectators() == max_spectators) return Goodbye::room_full;
        welcome(arrival, std::nullopt, {plan_.code, no_seat, join.token}, now);
        return std::nullopt;
    }
    const std::optional<Claim> claim = claim_for_newcomer(join);
    if (!claim) return Goodbye::room_full;
    seating_.grant(*claim, join.token);
    seat(arrival, *claim, join.token, now);
    return std::nullopt;
}

bool Room::is_barred(std::uint32_t host, Instant now) {
    std::erase_if(barred_until_, [&](const auto& barred) { return barred.second <= now; });
    return barred_until_.contains(host);
}

std::optional<SeatId> Room::free_seat(std::optional<Team> side) const {
    const std::vector<Seat>& seats = match_.world().seats;
    std::optional<SeatId> spare;
    for (SeatId seat = 0; seat < (plan_.level->is_versus() ? max_seats : max_partners); ++seat) {
        const Team team = seat == warlord_seat ? Team::goblins : Team::defenders;
        if (seating_.has_person(seat) || side.value_or(team) != team) continue;
        if (seat < seats.size() && seats[seat].presence != Presence::unused) return seat;
        if (!spare) spare = seat;
    }
    return spare;
}

void Room::sit(Claim claim) {
    const Holder& holder = *seating_.holder(claim);
    match_.perform(
        Sat{claim.seat, holder.name, holder.always_ready, claim.stand_in, holder.drafts});
    const World& world = match_.world();
    if (plan_.starts_alone && world.phase() == Phase::lobby && world.tick == 0)
        std::ignore = match_.attempt(Played{claim.seat, Resume{}});
}

std::optional<Claim> Room::claim_for_newcomer(const Join& join) {
    if (join.role != Join::Role::stand_in) {
        const auto free = free_seat(join.side);
        if (!free || (!info_.open && !seating_.deserted())) return std::nullopt;
        return Claim{*free};
    }
    const auto sponsor = join.stored_token ? seating_.claim_of(*join.stored_token) : std::nullopt;
    if (!sponsor || sponsor->stand_in) return std::nullopt;
    // The Warlord's bot is someone to play against.
    const SeatId seat = sponsor->seat == warlord_seat ? 0 : partner_of(sponsor->seat);
    if (audience_.find(Claim{seat}) != nullptr) return std::nullopt;
    return Claim{.seat = seat, .stand_in = true};
}

void Room::seat(const Arrival& arrival, Claim claim, const SeatToken& token, Instant now) {
    hang_up(audience_.find(claim), Goodbye::replaced);
    if (const Claim stand_in{claim.seat, true}; !claim.stand_in) {
        hang_up(audience_.find(stand_in), Goodbye::replaced);
        seating_.release(stand_in);
    }
    Holder& holder = *seating_.holder(claim);
    holder.name = printable(trimmed(printable(arrival.join.name)), max_name_characters);
    if (holder.name.empty()) holder.name = "Player";
    holder.attempt = arrival.join.attempt;
    holder.always_ready =
        !arrival.join.drafts && (!plan_.has_lobby || arrival.join.role != Join::Role::person);
    holder.drafts = arrival.join.drafts || arrival.join.role == Join::Role::person;
    sit(claim);
    if (!claim.stand_in) occupied_at_ = now;
    welcome(arrival, claim, {plan_.code, claim.seat, token, holder.last_sequence}, now);
}

void Room::welcome(const Arrival& arrival, std::optional<Claim> claim, const Seated& seated,
                   Instant now) {
    announce(now);
    if (audience_.guests.empty()) next_tick_ = now + std::chrono::milliseconds(tick_length);
    const Join::Role role = arrival.join.role;
    connections_.seat(arrival.peer, *this);
    spdlog::debug("{} came into a room on level {}, {}", host_text({arrival.host}), plan_.level->id,
                  claim ? fmt::format("in seat {}", claim->seat) : "to watch");
    Guest& guest = audience_.guests.emplace_back(
        Guest{.feed = {connections_, arrival.peer, now},
              .claim = claim,
              .host = arrival.host,
              .has_screen = role == Join::Role::person || role == Join::Role::spectator});
    guest.feed.send(seated);
    guest.feed.send(announced_);

    if (guest.has_screen) guest.feed.send_parcel(offer_->menu);
    audience_.send_keyframe(guest, now);
    if (is_over(match_.world().phase())) tell_outcome({&guest, 1});
    if (set_back_ && match_.world().tick == checkpoint_tick_)
        guest.feed.send(Chat{
            no_seat, "The server has new rules, so the match resumes from up to 30 s earlier."});
    announce(now);
}

void Room::hang_up(const Guest* guest, Goodbye why) {
    if (guest == nullptr) return;
    connections_.hang_up(guest->feed.peer(), why);
    audience_.guests.erase(audience_.guests.begin() + (guest - audience_.guests.data()));
}

void Room::drop(PeerId peer, Goodbye why, Instant now) {
    const Guest* guest = audience_.find(peer);
    const std::optional<Claim> claim = guest->claim;
    hang_up(guest, why);
    // Nobody should have to wait for a bot.
    if (claim) vacate(claim->seat, claim->stand_in ? Presence::excused : Presence::away);
    announce(now);
}

void Room::unseat(Claim claim, Goodbye why) {
    if (seating_.holder(claim) == nullptr) return;
    hang_up(audience_.find(claim), why);
    seating_.release(claim);
    if (audience_.find(Claim{claim.seat, !claim.stand_in}) == nullptr)
        vacate(claim.seat, Presence::excused);
}

void Room::vacate(SeatId seat, Presence if_held) {
    if (const Holder* person = seating_.holder({seat})) {
        match_.perform(Vacated{seat, if_held, person->name});
    } else {
        match_.perform(Vacated{seat, Presence::empty, seat == warlord_seat ? "Warlord" : ""});
    }
}

void Room::expel(PeerId peer, Goodbye why, Instant now) {
    const Guest* guest = audience_.find(peer);
    if (const std::optional<Claim> claim = guest->claim) {
        unseat(*claim, why);
        for (SeatId seat = 0; seat < max_partners && !claim->stand_in; ++seat) {
            if (!seating_.has_person(partner_of(seat))) unseat({seat, true}, why);
        }
    } else {
        hang_up(guest, why);
    }
    announce(now);
}

bool Room::kick(SeatId seat, Instant now) {
    bool anyone = seat < max_seats && seating_.has_person(seat);
    for (auto index = std::ssize(audience_.guests); index-- > 0;) {
        const Guest& guest = audience_.guests[index];
        if ((guest.claim ? guest.claim->seat : no_seat) != seat) continue;
        anyone = true;
        if (!guest.claim || !guest.claim->stand_in) barred_until_[guest.host] = now + 1min;
        if (!guest.claim) hang_up(&guest, Goodbye::kicked);
    }
    if (seat < max_seats) {
        for (const bool stand_in : {false, true}) unseat({seat, stand_in}, Goodbye::kicked);
    }
    announce(now);
    return anyone;
}

void Room::close(Goodbye why) {
    while (!audience_.guests.empty()) hang_up(&audience_.guests.back(), why);
}

}  // namespace lanekeep
