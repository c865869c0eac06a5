#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "server/match/match.hpp"
#include "server/rooms/audience.hpp"

namespace lanekeep {

struct RoomPlan {
    std::string code;
    std::shared_ptr<const Level> level;
    SeatId seats = 1;
    std::optional<std::uint64_t> seed;
    Difficulty difficulty = Difficulty::normal;
    bool has_lobby = false;  ///< Otherwise everyone is ready as soon as they sit.
    bool limit_commands = true;
    bool starts_alone = false;  ///< It does not wait for a person to play the Warlord.
    std::uint32_t made_by = 0;  ///< An address.
};

/// The people of one match after another. room_doors.cpp has their comings and goings, and
/// room_requests.cpp what they ask for. room_storage.cpp has how it outlives its server.
class Room {
public:
    static constexpr int max_spectators = 8;

    /// Someone who has asked to come in.
    struct Arrival {
        PeerId peer;
        std::uint32_t host;
        const Join& join;
    };

    using Schedule = std::multimap<Instant, Room*>;
    /// The server's own notes on it.
    struct Booking {
        Schedule::iterator turn;
        Serial awaited = 0;  ///< What it says must wait for this write.
        Elapsed overtime{};  ///< Work beyond its share.
    } booking;

    Room(RoomPlan plan, std::shared_ptr<const Offer> offer, Connections& connections, Instant now);
    /// As it was stored, paused, with every seat kept. Throws if it cannot be read.
    Room(const Stored::Room& stored, const std::shared_ptr<const Offer>& offer,
         Connections& connections, Instant now);
    Room(const Room&) = delete;
    Room& operator=(const Room&) = delete;
    ~Room() = default;

    [[nodiscard]] const std::string& code() const { return plan_.code; }
    [[nodiscard]] std::uint32_t made_by() const { return plan_.made_by; }
    [[nodiscard]] const RoomInfo& info() const { return info_; }
    [[nodiscard]] std::span<const Guest> guests() const { return audience_.guests; }
    [[nodiscard]] const Match& match() const { return match_; }
    [[nodiscard]] const SnapshotLog& log() const { return audience_.log(); }
    /// Nothing, unless its owner has listed it and somebody is there.
    [[nodiscard]] std::optional<ListedRoom> listing() const;

    /// Seats someone whose token gives them a right to it, in place of any older connection.
    /// False if they have no such right.
    bool readmit(const Arrival& arrival, Instant now);
    /// Takes in a newcomer, or says why not.
    std::optional<Goodbye> admit(const Arrival& arrival, Instant now);
    void receive(PeerId peer, const ToServer& message, Instant now);
    /// Ends a connection. Its seat is kept.
    void drop(PeerId peer, Goodbye why, Instant now);
    void close(Goodbye why);

    /// For the server's host.
    void say(const std::string& text) { audience_.tell_all(Chat{no_seat, text}); }
    /// Frees a seat or, with `no_seat`, sends the spectators away. False if nobody was there.
    bool kick(SeatId seat, Instant now);
    /// Ends a connection, and frees its seat.
    void expel(PeerId peer, Goodbye why, Instant now);

    /// What must be stored of all that it has done since the last call, if anything.
    [[nodiscard]] std::optional<std::pair<Write, Storage::Haste>> take_unsaved();
    [[nodiscard]] Checkpoint checkpoint();

    /// When `wake` should be called next.
    [[nodiscard]] Instant due() const;
    /// It has put off a tick, which must come before any request.
    [[nodiscard]] bool is_behind(Instant now) const { return next_tick_ <= now; }
    void wake(Instant now);
    void prefetch_match() const;
    [[nodiscard]] bool abandoned() const { return audience_.guests.empty(); }
    /// Everyone has left, or nobody has come back in time.
    [[nodiscard]] bool finished(Instant now) const;
    /// Sends the state without waiting for the next step to be due.
    void publish(Instant now);

    // No message leads to these. They are for a tester who runs the server in their own process.
    [[nodiscard]] Verdict stage(const Staging& staging, Instant now);
    /// Whoever is in the room now takes their seat in it.
    void replace_match(Match match, Instant now);

private:
    struct Saved;
    struct Accepted {
        Claim by;
        Order order;

        void serialize(auto& archive) { archive(by, order); }
    };

    Room(Saved saved, const Stored::Room& stored, std::shared_ptr<const Offer> offer,
         Connections& connections, Instant now);
    void replay(ByteSpan entry);
    /// Runs every tick up to `now`.
    void catch_up(Instant now);
    [[nodiscard]] Match new_match() const;
    void tell_outcome(std::span<Guest> guests);
    void restart(std::shared_ptr<const Level> level, bool start_at_once, Instant now);
    /// Tells everyone whatever has changed in the match or the room, which is then stored whole.
    void announce(Instant now);
    void publish_news(Instant now);
    [[nodiscard]] bool has_free_seat() const { return info_.open && free_seat(std::nullopt); }
    /// Those that the match waits for come first.
    [[nodiscard]] std::optional<SeatId> free_seat(std::optional<Team> side) const;
    void sit(Claim claim);

    [[nodiscard]] bool is_barred(std::uint32_t host, Instant now);
    [[nodiscard]] std::optional<Claim> claim_for_newcomer(const Join& join);
    void seat(const Arrival& arrival, Claim claim, const SeatToken& token, Instant now);
    void welcome(const Arrival& arrival, std::optional<Claim> claim, const Seated& seated,
                 Instant now);
    void hang_up(const Guest* guest, Goodbye why);
    /// Ends a claim, and its connection if it has one.
    void unseat(Claim claim, Goodbye why);
    /// Sets the presence of a seat that has nobody connected.
    void vacate(SeatId seat, Presence if_held);

    /// Who is asking. `holder` is null for a spectator.
    struct Asker {
        Guest& guest;
        Holder* holder;
        SeatId seat;
        bool is_person;
        Instant now;
    };
    void handle(const Asker& asker, const Ack& ack);
    void handle(const Asker& asker, const Order& order);
    void handle(const Asker& asker, const Join& join);
    void handle(const Asker& asker, const Leave& leave);
    [[nodiscard]] Verdict handle(const Asker& asker, const PlayAgain& again);
    [[nodiscard]] Verdict handle(const Asker& asker, const Configure& configure);
    [[nodiscard]] Verdict handle(const Asker& asker, const Kick& kick);
    [[nodiscard]] Verdict handle(const Asker& asker, const ChangeSides& change);
    void handle(const Asker& asker, const FetchArt& fetch);
    [[nodiscard]] Verdict handle(const Asker& asker, const Chat& chat);
    [[nodiscard]] Verdict handle(const Asker& asker, Ping ping);
    static void handle(const Asker& asker, Cursor cursor);
    [[nodiscard]] Verdict check_manager(const Asker& asker);

    /// Otherwise it counts the action.
    [[nodiscard]] bool is_too_fast(RateLimit& limit, Instant now) const {
        return plan_.limit_commands && !limit.take(now);
    }

    RoomPlan plan_;
    std::shared_ptr<const Offer> offer_;
    Connections& connections_;
    RoomInfo info_;
    RoomInfo announced_;
    Match match_;
    Seating seating_;
    Audience audience_;
    std::map<std::uint32_t, Instant> barred_until_;  ///< By address.
    RateLimit management_{10, 200ms};
    bool needs_checkpoint_ = true;
    std::optional<Accepted> unlogged_;
    Tick checkpoint_tick_ = 0;
    Tick logged_tick_ = 0;
    bool set_back_ = false;  ///< It was restored under other rules, without its last commands.
    bool probing_ = false;   ///< A connection has missed a heartbeat.
    Instant next_tick_;
    Instant occupied_at_;  ///< When a person last had a connection to a seat.
};

}  // namespace lanekeep
