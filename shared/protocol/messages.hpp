#pragma once

#include <optional>
#include <string>
#include <variant>

#include "shared/net/crypto.hpp"
#include "shared/net/link.hpp"
#include "shared/protocol/changes.hpp"
#include "shared/protocol/commands.hpp"
#include "shared/protocol/notices.hpp"

namespace lanekeep {

/// Covers the messages, the step codec and the fields of the types. Both sides must agree.
constexpr std::uint16_t protocol_version = 1;

constexpr std::size_t max_password_bytes = 256;
/// A client keeps no more commands than this unanswered, and a seat remembers as many results.
constexpr std::size_t max_commands_in_flight = 64;

/// Numbered from 1 for each seat, across its connections.
using Sequence = std::uint32_t;

// Client to server.

/// The first message of every connection.
struct Join {
    static constexpr Channel channel = Channel::control;

    enum class Role : std::uint8_t {
        bot,       ///< Ready at once. In a room that a bot made, everyone is.
        person,    ///< Is sent the menu, and says when they are ready.
        stand_in,  ///< A bot that holds the partner's seat until a person comes.
        spectator,
        browser,  ///< Is sent the listed rooms, and nothing more.
        count
    };

    std::string name;
    std::string password;
    std::string room;  ///< Empty: make one, as the next four say.
    std::string level;
    SeatId seats = 1;
    std::optional<std::uint64_t> seed;
    Difficulty difficulty = Difficulty::normal;
    Role role = Role::bot;
    std::optional<Team> side;  ///< Of the seat that it wants; by default, any.
    bool drafts = false;       ///< Whatever its role, it says when it is ready.
    /// The client makes it, so that a Join whose answer was lost can simply be sent again.
    SeatToken token{};
    /// From an earlier run; for a stand-in, that of the player who asks for it.
    std::optional<SeatToken> stored_token;
    bool returning = false;  ///< It has had a seat, and wants that one or none.
    /// Counts its connections, so that a Join held up on an old one cannot replace a newer.
    std::uint32_t attempt = 0;

    void serialize(auto& archive) {
        archive(name, password, room, level, seats, seed, difficulty, role, side, drafts, token,
                stored_token, returning, attempt);
    }
};

struct Order {
    static constexpr Channel channel = Channel::control;

    Sequence sequence = 0;
    Command command;

    void serialize(auto& archive) { archive(sequence, command); }
};

/// Once a match is over: the same level at once, or the lobby of the next.
struct PlayAgain {
    static constexpr Channel channel = Channel::control;

    bool next_level = false;

    bool redraft = false;  ///< Through the lobby, even for the same level.

    void serialize(auto& archive) { archive(next_level, redraft); }
};

/// The owner changes what it names. Level and difficulty change only in the lobby.
struct Configure {
    static constexpr Channel channel = Channel::control;

    std::optional<std::string> level;
    std::optional<Difficulty> difficulty;
    std::optional<bool> open;
    std::optional<bool> listed;

    void serialize(auto& archive) { archive(level, difficulty, open, listed); }
};

/// The owner sends away whoever has a seat or, with `no_seat`, the spectators.
struct Kick {
    static constexpr Channel channel = Channel::control;

    SeatId seat = no_seat;

    void serialize(auto& archive) { archive(seat); }
};

/// In the lobby of a versus level: moves to a free seat of the other side. It is sent `Seated`
/// anew.
struct ChangeSides {
    static constexpr Channel channel = Channel::control;

    void serialize(auto& /*archive*/) {}
};

/// Asks for the art that the menu named, from `offset` on.
struct FetchArt {
    static constexpr Channel channel = Channel::control;

    std::uint32_t offset = 0;

    void serialize(auto& archive) { archive(offset); }
};

/// Gives up the seat. A disconnect alone never does, as it is not authenticated.
struct Leave {
    static constexpr Channel channel = Channel::control;
    void serialize(auto& /*archive*/) {}
};

struct Ack {
    static constexpr Channel channel = Channel::stream;
    enum class Want : std::uint8_t { nothing, sign_of_life, missing_steps, keyframe, count };

    StepNumber held = 0;
    Want want = Want::nothing;
    StepNumber heard = 0;  ///< The highest that a Steps has named on this connection.

    void serialize(auto& archive) { archive(held, want, heard); }
};

using ToServer = std::variant<Ack, Order, Join, PlayAgain, Leave, Configure, Kick, FetchArt, Chat,
                              Ping, Cursor, ChangeSides>;

// Server to client.

struct Seated {
    static constexpr Channel channel = Channel::control;

    std::string room;
    SeatId seat = 0;  ///< `no_seat` for a spectator.
    SeatToken token{};
    Sequence last_sequence = 0;

    void serialize(auto& archive) { archive(room, seat, token, last_sequence); }
};

struct Result {
    static constexpr Channel channel = Channel::control;

    Sequence sequence = 0;
    Verdict verdict;
    StepNumber shown_by = 0;

    void serialize(auto& archive) { archive(sequence, verdict, shown_by); }
};

/// A step and those just before it, so that a lost datagram needs no resend.
/// A step too large for this comes as a parcel, and ends the list.
struct Steps {
    static constexpr Channel channel = Channel::stream;
    static constexpr std::size_t max_step_bytes = 540;

    StepNumber number = 0;
    std::vector<Bytes> steps;  ///< That one first, then backwards.

    void serialize(auto& archive) { archive(number, steps); }
};

/// Asks for an Ack at once.
struct Probe {
    static constexpr Channel channel = Channel::stream;
    void serialize(auto& /*archive*/) {}
};

/// A piece of an encoded Parcel.
struct Chunk {
    static constexpr Channel channel = Channel::bulk;
    static constexpr std::size_t max_bytes = 1024;

    Bytes bytes;
    bool last = false;

    void serialize(auto& archive) { archive(bytes, last); }
};

/// The next piece of the encoded ArtBundle. It gives way to parcels.
struct ArtChunk {
    static constexpr Channel channel = Channel::bulk;

    Bytes bytes;

    void serialize(auto& archive) { archive(bytes); }
};

using ToClient = std::variant<Steps, Probe, Result, Seated, Chunk, ArtChunk, RoomInfo, ListedRoom,
                              Chat, Ping, Cursor, Receipt>;

// Whatever is too large for one message.

/// All that a client needs to decode the steps after `step`.
struct Keyframe {
    StepNumber step = 0;
    std::uint32_t match = 0;  ///< Counts the room's matches.
    std::shared_ptr<const Setup> setup;
    View view;
};

struct LargeStep {
    StepNumber number = 0;
    Bytes step;

    void serialize(auto& archive) { archive(number, step); }
};

using Parcel = std::variant<Keyframe, LargeStep, Menu, Report, Transcript>;
constexpr std::size_t max_parcel_bytes = std::size_t{8} << 20;

// These exist for ToServer, ToClient, Parcel, ArtBundle, View, Seat and Course; only messages.cpp
// pays for cereal.

template <class Value>
[[nodiscard]] Bytes encode(const Value& value);

/// Nothing, unless `bytes` are exactly one valid value.
template <class Value>
[[nodiscard]] std::optional<Value> decode(ByteSpan bytes);

template <class... Messages>
[[nodiscard]] Channel channel_of(const std::variant<Messages...>& message) {
    return std::array{Messages::channel...}[message.index()];
}

/// Nothing also if the message came on a channel that is not its own.
template <class Message>
[[nodiscard]] std::optional<Message> decode(Channel channel, ByteSpan bytes) {
    auto message = decode<Message>(bytes);
    if (message && channel_of(*message) != channel) return std::nullopt;
    return message;
}

}  // namespace lanekeep
