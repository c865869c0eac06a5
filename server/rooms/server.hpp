#pragma once

#include <map>
#include <memory>
#include <string>
#include <unordered_map>

#include "server/rooms/room.hpp"
#include "server/rooms/settings.hpp"
#include "shared/content/pack.hpp"
#include "shared/net/sealed_link.hpp"

namespace lanekeep {

/// Admits connections to rooms and wakes each room when it is due. It owns no thread, socket or
/// clock, so the dedicated program, the window and the tests all run the same one.
class Server : private LinkListener {
public:
    Server(Link& carrier, const ServerKey& key, std::shared_ptr<const Pack> pack,
           ServerSettings settings);

    /// Does all that is due by `now`.
    void pump(Instant now);
    /// When the next room is due, if nothing arrives before.
    [[nodiscard]] Instant due() const;

    /// Sends every room's state at once, for a caller that moves the clock itself.
    void publish(Instant now);
    void close_rooms(Goodbye why);
    /// Null if there is no such room.
    [[nodiscard]] Room* find_room(const std::string& code);

    [[nodiscard]] std::vector<const Room*> rooms() const;
    /// Those with a free seat first.
    [[nodiscard]] std::vector<ListedRoom> listed_rooms() const;
    [[nodiscard]] std::size_t room_count() const { return rooms_.size(); }

private:
    using Schedule = std::multimap<Instant, Room*>;
    struct Booking {
        std::unique_ptr<Room> room;
        Schedule::iterator turn;
        std::uint32_t made_by = 0;  ///< An address.
    };

    void on_open(PeerId peer) override;
    void on_message(PeerId peer, Channel channel, ByteSpan bytes) override;
    void on_close(PeerId peer, Goodbye why) override;

    /// Seats the peer, or says why not.
    std::optional<Goodbye> admit(const Room::Arrival& arrival);
    std::optional<Goodbye> open_room(const Room::Arrival& arrival);
    std::optional<Goodbye> enter(Room& room, const Room::Arrival& arrival);
    void limit_abandoned_rooms(std::uint32_t host);
    void close_room(Room& room);
    Goodbye wrong_guess(std::uint32_t host, Goodbye why);
    /// Every call on a room goes through here, which then reschedules or closes it.
    void visit(Room& room, auto action);

    SealedLink link_;
    Offer offer_;
    ServerSettings settings_;
    Connections connections_;
    std::unordered_map<std::string, Booking> rooms_;
    Schedule schedule_;
    std::unordered_map<std::uint32_t, RateLimit> wrong_guesses_;
    Instant guesses_pruned_at_;
    Instant now_;
};

}  // namespace lanekeep
