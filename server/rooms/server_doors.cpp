// Who gets into a server, and who is sent away.

#include <spdlog/spdlog.h>

#include "server/rooms/server.hpp"
#include "shared/net/address.hpp"
#include "shared/protocol/room_code.hpp"

namespace lanekeep {

std::optional<Goodbye> Server::admit(const Room::Arrival& arrival) {
    const Join& join = arrival.join;

    if (stopped_) return stopped_;
    if (bans_.addresses.contains(host_text({arrival.host}))) return Goodbye::banned;
    // Before any limit, so that a player's own dead connection cannot keep them out.
    bool readmitted = false;
    if (Room* room = find_room(join.room))
        visit(*room, [&] { readmitted = room->readmit(arrival, now_); });
    if (readmitted) return std::nullopt;

    if (!wrong_guesses_.allows(arrival.host, now_)) return Goodbye::too_many_attempts;
    if (!settings_.password.empty() &&
        !same_digest(digest_of(join.password), digest_of(settings_.password))) {
        return wrong_guess(arrival.host, Goodbye::wrong_password);
    }
    if (join.role == Join::Role::browser) {
        for (const ListedRoom& listed : listed_rooms()) connections_.send(arrival.peer, listed);
        return Goodbye::left;
    }
    if (connections_.seated_from(arrival.host) >= settings_.max_per_address)
        return Goodbye::too_many_connections;
    if (Room* room = find_room(join.room)) return enter(*room, arrival);
    const bool can_own = join.role == Join::Role::bot || join.role == Join::Role::person;
    return join.room.empty() && can_own ? open_room(arrival)
                                        : wrong_guess(arrival.host, Goodbye::no_such_room);
}

void Server::turn_away(PeerId peer, std::uint32_t host, Goodbye why) {
    if (why != Goodbye::left && refusals_logged_.take(now_))
        spdlog::info("turned away {}: {}", host_text({host}), name_of(why));
    on_close(peer, why);
}

std::optional<Goodbye> Server::enter(Room& room, const Room::Arrival& arrival) {
    std::optional<Goodbye> refusal = Goodbye::room_closed;
    visit(room, [&] { refusal = room.admit(arrival, now_); });
    return refusal;
}

std::optional<Goodbye> Server::open_room(const Room::Arrival& arrival) {
    const Join& join = arrival.join;
    if (join.seats < 1 || join.seats > max_partners) return Goodbye::bad_message;
    if (settings_.one_room && !rooms_.empty()) return Goodbye::needs_room_code;
    if (draining) return Goodbye::draining;
    RoomPlan plan{.level = offer_->pack->find_level(join.level),
                  .seats = join.seats,
                  .seed = join.seed,
                  .difficulty = join.difficulty,
                  .has_lobby = join.role == Join::Role::person && (join.seats > 1 || join.drafts),
                  .limit_commands = settings_.limit_commands,
                  .made_by = arrival.host};
    if (!plan.level) return Goodbye::no_such_level;
    plan.starts_alone = join.role == Join::Role::person && join.seats == 1;
    limit_abandoned_rooms(arrival.host);
    if (std::ssize(rooms_) >= settings_.max_rooms) return Goodbye::server_full;
    while (plan.code.empty() || rooms_.contains(plan.code))
        plan.code = make_room_code(random_number());
    spdlog::debug("opening a room on level {}", plan.level->id);
    ++figures_.rooms_opened;
    return enter(book(std::make_unique<Room>(std::move(plan), offer_, connections_, now_)),
                 arrival);
}

/// Rooms outlast their connections, so without this one crashing script could fill the server.
void Server::limit_abandoned_rooms(std::uint32_t host) {
    const auto made = rooms_made_by_.find(host);
    if (made == rooms_made_by_.end() || made->second < settings_.max_per_address) return;
    // The schedule has them in the order that they would expire.
    const auto oldest = std::ranges::find_if(schedule_, [&](const auto& turn) {
        return turn.second->made_by() == host && turn.second->abandoned();
    });
    if (oldest != schedule_.end()) close_room(*oldest->second);
}

Goodbye Server::wrong_guess(std::uint32_t host, Goodbye why) {
    wrong_guesses_.take(host, now_);
    return why;
}

bool Server::kick(const std::string& code, SeatId seat) {
    bool anyone = false;
    if (Room* room = find_room(code)) visit(*room, [&] { anyone = room->kick(seat, now_); });
    return anyone;
}

void Server::ban(std::uint32_t host) {
    bans_.addresses.insert(host_text({host}));
    store(bans_, Storage::Haste::awaited);
    for (const PeerId peer : connections_.all_from(host)) {
        const Connections::Connection* connection = connections_.find(peer);
        Room* room = connection != nullptr ? connection->room : nullptr;
        if (room != nullptr) visit(*room, [&] { room->expel(peer, Goodbye::banned, now_); });
    }
}

bool Server::unban(std::uint32_t host) {
    if (bans_.addresses.erase(host_text({host})) == 0) return false;
    store(bans_, Storage::Haste::awaited);
    return true;
}

}  // namespace lanekeep
