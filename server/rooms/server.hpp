#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <unordered_map>

#include "server/rooms/figures.hpp"
#include "server/rooms/room.hpp"
#include "server/rooms/settings.hpp"
#include "shared/content/pack.hpp"
#include "shared/net/sealed_link.hpp"

namespace lanekeep {

/// Admits connections to rooms and wakes each room when it is due. It owns no thread, socket or
/// clock, so the dedicated program, the window and the tests all run the same one. server_doors.cpp
/// has who gets in, and server_storage.cpp what is kept.
class Server : private LinkListener {
public:
    Server(Link& carrier, const ServerKey& key, std::shared_ptr<const Pack> pack,
           ServerSettings settings);

    /// Takes up what its storage holds. Call it once, before any pump.
    void restore(Instant now);
    /// Does all that is due by `now`.
    void pump(Instant now);
    /// When the next room is due, if nothing arrives before.
    [[nodiscard]] Instant due() const;

    /// Sends every room's state at once, for a caller that moves the clock itself.
    void publish(Instant now);
    /// Whether anything waits for the storage, which a pump would send once that has committed.
    [[nodiscard]] bool is_holding() const { return connections_.is_holding(); }
    /// Stores every room as it is, and hangs up on everyone, now and from now on.
    void stop(Goodbye why);

    // For the host. Those that name a room are false if there is no such room, or seat.
    void say(const std::string& text);
    bool kick(const std::string& code, SeatId seat);
    bool close(const std::string& code);
    /// Whoever is connected from there loses their seat.
    void ban(std::uint32_t host);
    bool unban(std::uint32_t host);
    bool draining = false;  ///< No room is opened.

    [[nodiscard]] const Bans& bans() const { return bans_; }
    [[nodiscard]] const Records& records() const { return records_; }
    [[nodiscard]] const ServerFigures& figures() const { return figures_; }
    [[nodiscard]] std::size_t connection_count() const { return connections_.count(); }
    /// Null if there is no such room.
    [[nodiscard]] Room* find_room(const std::string& code);

    [[nodiscard]] std::vector<const Room*> rooms() const;
    /// Those with a free seat first.
    [[nodiscard]] std::vector<ListedRoom> listed_rooms() const;

private:
    void on_open(PeerId peer) override;
    void on_message(PeerId peer, Channel channel, ByteSpan bytes) override;
    void on_close(PeerId peer, Goodbye why) override;

    /// Seats the peer, or says why not.
    std::optional<Goodbye> admit(const Room::Arrival& arrival);
    void turn_away(PeerId peer, std::uint32_t host, Goodbye why);
    std::optional<Goodbye> open_room(const Room::Arrival& arrival);
    std::optional<Goodbye> enter(Room& room, const Room::Arrival& arrival);
    void limit_abandoned_rooms(std::uint32_t host);
    Room& book(std::unique_ptr<Room> room);
    void prefetch_next_rooms() const;
    void wake(Room& room);
    void close_room(Room& room);
    void save(Room& room);
    Serial store(Write write, Storage::Haste haste);
    Goodbye wrong_guess(std::uint32_t host, Goodbye why);
    /// Every message, wake and admin command goes through here, which then saves the room, and
    /// reschedules or closes it.
    void visit(Room& room, const std::function<void()>& action);

    SealedLink link_;
    std::shared_ptr<Offer> offer_;
    ServerSettings settings_;
    ServerFigures figures_;
    Connections connections_;
    std::unordered_map<std::string, std::unique_ptr<Room>> rooms_;
    std::unordered_map<std::uint32_t, int> rooms_made_by_;
    Room::Schedule schedule_;
    RateLimitsByHost wrong_guesses_{{10, 3s}};
    RateLimit refusals_logged_{20, 3s};
    Instant now_;
    Bans bans_;
    Records records_;
    Serial last_write_ = 0;
    std::optional<Goodbye> stopped_;
};

}  // namespace lanekeep
