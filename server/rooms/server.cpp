#include "server/rooms/server.hpp"

#include <spdlog/spdlog.h>

#include "shared/support/memory.hpp"

namespace lanekeep {

Server::Server(Link& carrier, const ServerKey& key, std::shared_ptr<const Pack> pack,
               ServerSettings settings)
    : link_(carrier, protocol_version, key),
      offer_(std::make_shared<Offer>(std::move(pack))),
      settings_(std::move(settings)),
      connections_(link_, figures_) {}

Room& Server::book(std::unique_ptr<Room> room) {
    room->booking.turn = schedule_.emplace(room->due(), room.get());
    ++rooms_made_by_[room->made_by()];
    auto& place = rooms_[room->code()];
    return *(place = std::move(room));
}

void Server::visit(Room& room, const std::function<void()>& action) {
    Room::Booking& booking = room.booking;
    bool failed = false;
    if (settings_.storage != nullptr) connections_.gather();
    try {
        action();
        save(room);
    } catch (const std::exception& error) {
        spdlog::error("closing a room on level {}, whose match failed: {}", room.info().level,
                      error.what());
        ++figures_.rooms_failed;
        failed = true;
    }
    connections_.settle(booking.awaited);
    if (failed || room.finished(now_)) {
        close_room(room);
    } else if (booking.turn->first != room.due()) {
        auto node = schedule_.extract(booking.turn);
        node.key() = room.due();
        booking.turn = schedule_.insert(std::move(node));
    }
}

void Server::close_room(Room& room) {
    connections_.gather();
    room.close(Goodbye::room_closed);
    connections_.settle(store(ClosedRoom{room.code()}, Storage::Haste::awaited));
    schedule_.erase(room.booking.turn);
    if (--rooms_made_by_[room.made_by()] == 0) rooms_made_by_.erase(room.made_by());
    rooms_.erase(rooms_.find(room.code()));
}

bool Server::close(const std::string& code) {
    Room* room = find_room(code);
    if (room != nullptr) close_room(*room);
    return room != nullptr;
}

void Server::pump(Instant now) {
    now_ = now;
    if (const Storage* storage = settings_.storage)
        connections_.release(storage->failing() ? last_write_ : storage->committed());
    link_.poll(now, *this);
    while (due() <= now) {
        Room& room = *schedule_.begin()->second;
        prefetch_next_rooms();
        visit(room, [&] { wake(room); });
    }
    connections_.hang_up_on_loiterers(now);
    link_.flush();
}

/// Thousands of rooms do not fit the cache. A room must be there before its arrays can be asked
/// for.
void Server::prefetch_next_rooms() const {
    auto turn = schedule_.begin();
    if (++turn == schedule_.end()) return;
    turn->second->prefetch_match();
    if (++turn != schedule_.end()) prefetch(std::span(turn->second, 1));
}

void Server::wake(Room& room) {
    // One long stall of the whole process must not count against whichever room it fell on.
    constexpr Elapsed share = 10ms;
    constexpr Elapsed most_counted = 250ms;
    constexpr Elapsed most_overtime = 2s;
    if (settings_.stopwatch == nullptr || room.abandoned()) {
        room.wake(now_);
        return;
    }
    const Instant began = settings_.stopwatch();
    figures_.lateness.add(std::max<Elapsed>(began - room.due(), {}));
    room.wake(now_);
    const Elapsed work = settings_.stopwatch() - began;
    figures_.work.add(work);
    Elapsed& overtime = room.booking.overtime;
    overtime = std::max<Elapsed>(overtime + std::min(work, most_counted) - share, {});
    if (overtime > most_overtime) throw std::runtime_error("its ticks kept taking over 10 ms");
}

void Server::say(const std::string& text) {
    for (const Room* listed : rooms()) {
        Room& room = *find_room(listed->code());
        visit(room, [&] { room.say(text); });
    }
}

Instant Server::due() const {
    return schedule_.empty() ? Instant::max() : schedule_.begin()->first;
}

void Server::publish(Instant now) {
    for (const auto& [due, room] : schedule_) room->publish(now);
    link_.flush();
}

Room* Server::find_room(const std::string& code) {
    const auto found = rooms_.find(code);
    return found != rooms_.end() ? found->second.get() : nullptr;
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
    Connections::Connection* connection = connections_.find(peer);
    if (Room* room =
            connection != nullptr && channel == Channel::control ? connection->room : nullptr;
        room != nullptr && room->is_behind(now_)) {
        visit(*room, [&] { wake(*room); });
        connection = connections_.find(peer);
    }
    if (connection == nullptr) return;
    ++figures_.messages;
    if (settings_.limit_commands && !connection->messages.take(now_)) {
        on_close(peer, Goodbye::too_many_messages);
        return;
    }
    const auto message = decode<ToServer>(channel, bytes);
    if (message && connection->room != nullptr) {
        Room& room = *connection->room;
        visit(room, [&] { room.receive(peer, *message, now_); });
        return;
    }
    const Join* join = message ? std::get_if<Join>(&*message) : nullptr;
    const std::uint32_t host = connection->host;
    const auto refusal = join != nullptr ? admit({peer, host, *join}) : Goodbye::bad_message;
    if (refusal) turn_away(peer, host, *refusal);
}

void Server::on_close(PeerId peer, Goodbye why) {
    const Connections::Connection* connection = connections_.find(peer);
    if (connection == nullptr) return;
    if (Room* room = connection->room) {
        visit(*room, [&] { room->drop(peer, why, now_); });
    } else {
        connections_.hang_up(peer, why);
    }
}

}  // namespace lanekeep
