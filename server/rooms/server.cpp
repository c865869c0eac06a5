#include "server/rooms/server.hpp"

#include <spdlog/spdlog.h>

#include "shared/protocol/room_code.hpp"

namespace lanekeep {

Server::Server(Link& carrier, const ServerKey& key, std::shared_ptr<const Pack> pack,
               ServerSettings settings)
    : link_(carrier, protocol_version, key),
      offer_(std::move(pack)),
      settings_(std::move(settings)),
      connections_(link_) {}

void Server::visit(Room& room, auto action) {
    bool failed = false;
    try {
        action();
    } catch (const std::exception& error) {
        spdlog::error("closing a room whose match failed: {}", error.what());
        failed = true;
    }
    Schedule::iterator& turn = rooms_.at(room.code()).turn;
    if (failed || room.finished(now_)) {
        close_room(room);
    } else if (turn->first != room.due()) {
        auto node = schedule_.extract(turn);
        node.key() = room.due();
        turn = schedule_.insert(std::move(node));
    }
}

void Server::close_room(Room& room) {
    room.close(Goodbye::room_closed);
    const auto booking = rooms_.find(room.code());
    schedule_.erase(booking->second.turn);
    rooms_.erase(booking);
}

void Server::pump(Instant now) {
    now_ = now;
    link_.poll(now, *this);
    while (due() <= now) {
        Room& room = *schedule_.begin()->second;
        visit(room, [&] { room.wake(now); });
    }
    connections_.hang_up_on_loiterers(now);
    link_.flush();
}

Instant Server::due() const {
    return schedule_.empty() ? Instant::max() : schedule_.begin()->first;
}

void Server::publish(Instant now) {
    for (const auto& [due, room] : schedule_) room->publish(now);
    link_.flush();
}

void Server::close_rooms(Goodbye why) {
    for (const auto& [due, room] : schedule_) room->close(why);
    schedule_.clear();
    rooms_.clear();
    link_.flush();
}

Room* Server::find_room(const std::string& code) {
    const auto booking = rooms_.find(code);
    return booking != rooms_.end() ? booking->second.room.get() : nullptr;
}

std::vector<const Room*> Server::rooms() const {
    std::vector<const Room*> all;
    all.reserve(rooms_.size());
    for (const auto& [due, room] : schedule_) all.push_back(room);
    return all;
}

std::vector<ListedRoom> Server::listed_rooms() const {
    std::vector<ListedRoom> listed;
    for (const auto& [due, room] : schedule_) {
        if (auto listing = room->listing()) listed.push_back(std::move(*listing));
    }
    std::ranges::sort(listed, {}, [](const ListedRoom& room) {
        return std::pair{!room.has_seat, std::string_view(room.code)};
    });
    listed.resize(std::min(listed.size(), ListedRoom::most));
    return listed;
}

void Server::on_open(PeerId peer) { connections_.open(peer, now_); }

void Server::on_message(PeerId peer, Channel channel, ByteSpan bytes) {
    const Connections::Connection* connection = connections_.find(peer);
    if (connection == nullptr) return;
    const auto message = decode<ToServer>(channel, bytes);
    if (message && connection->room != nullptr) {
        Room& room = *connection->room;
        visit(room, [&] { room.receive(peer, *message, now_); });
        return;
    }
    const Join* join = message ? std::get_if<Join>(&*message) : nullptr;
    const auto refusal =
        join != nullptr ? admit({peer, connection->host, *join}) : Goodbye::bad_message;
    if (refusal) on_close(peer, *refusal);
}

void Server::on_close(PeerId peer, Goodbye why) {
    const Connections::Connection* connection = connections_.find(peer);
    if (connection == nullptr) return;
    spdlog::debug("a connection ended: {}", name_of(why));
    if (Room* room = connection->room) {
        visit(*room, [&] { room->drop(peer, why, now_); });
    } else {
        connections_.hang_up(peer, why);
    }
}

std::optional<Goodbye> Server::admit(const Room::Arrival& arrival) {
    const Join& join = arrival.join;

    // Before any limit, so that a player's own dead connection cannot keep them out.
    bool readmitted = false;
    if (Room* room = find_room(join.room))
        visit(*room, [&] { readmitted = room->readmit(arrival, now_); });
    if (readmitted) return std::nullopt;

    const auto guesses = wrong_guesses_.find(arrival.host);
    if (guesses != wrong_guesses_.end() && !guesses->second.allows(now_))
        return Goodbye::too_many_attempts;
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

std::optional<Goodbye> Server::enter(Room& room, const Room::Arrival& arrival) {
    std::optional<Goodbye> refusal = Goodbye::room_closed;
    visit(room, [&] { refusal = room.admit(arrival, now_); });
    return refusal;
}

std::optional<Goodbye> Server::open_room(const Room::Arrival& arrival) {
    const Join& join = arrival.join;
    if (join.seats < 1 || join.seats > max_partners) return Goodbye::bad_message;
    RoomPlan plan{.level = offer_.pack->find_level(join.level),
                  .seats = join.seats,
                  .seed = join.seed,
                  .difficulty = join.difficulty,
                  .has_lobby = join.role == Join::Role::person && (join.seats > 1 || join.drafts),
                  .limit_commands = settings_.limit_commands};
    if (!plan.level) return Goodbye::no_such_level;
    plan.starts_alone = join.role == Join::Role::person && join.seats == 1;
    limit_abandoned_rooms(arrival.host);
    if (std::ssize(rooms_) >= settings_.max_rooms) return Goodbye::server_full;
    while (plan.code.empty() || rooms_.contains(plan.code))
        plan.code = make_room_code(random_number());
    spdlog::debug("opening a room on level {}", plan.level->id);
    auto owner = std::make_unique<Room>(std::move(plan), offer_, connections_, now_);
    Room& room = *owner;
    rooms_[room.code()] = {std::move(owner), schedule_.emplace(room.due(), &room), arrival.host};
    return enter(room, arrival);
}

/// Rooms outlast their connections, so without this one crashing script could fill the server.
void Server::limit_abandoned_rooms(std::uint32_t host) {
    int made = 0;
    Room* oldest = nullptr;
    for (const auto& [code, booking] : rooms_) {
        if (booking.made_by != host) continue;
        ++made;
        Room* room = booking.room.get();
        if (room->abandoned() && (oldest == nullptr || room->due() < oldest->due())) oldest = room;
    }
    if (made >= settings_.max_per_address && oldest != nullptr) close_room(*oldest);
}

Goodbye Server::wrong_guess(std::uint32_t host, Goodbye why) {
    if (now_ - guesses_pruned_at_ > 1min) {
        std::erase_if(wrong_guesses_, [&](const auto& entry) { return entry.second.rested(now_); });
        guesses_pruned_at_ = now_;
    }
    wrong_guesses_.try_emplace(host, 10, 3s).first->second.take(now_);
    return why;
}

}  // namespace lanekeep
