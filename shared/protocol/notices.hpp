#pragma once

// Messages about the room and the people in it, which change nothing in the match. Those that
// players send come back with `seat` set by the server.

#include <optional>
#include <string>
#include <variant>

#include "shared/content/difficulty.hpp"
#include "shared/content/pack.hpp"
#include "shared/net/crypto.hpp"
#include "shared/net/link.hpp"
#include "shared/protocol/changes.hpp"
#include "shared/protocol/commands.hpp"
#include "shared/protocol/report.hpp"
#include "shared/protocol/transcript.hpp"

namespace lanekeep {

struct Chat {
    static constexpr Channel channel = Channel::control;
    static constexpr std::size_t max_characters = 120;

    SeatId seat = no_seat;  ///< `no_seat`: the server speaks.
    std::string text;

    void serialize(auto& archive) { archive(seat, text); }
};

struct Ping {
    static constexpr Channel channel = Channel::control;
    /// `removal` asks the partner to take their defender off the cell.
    enum class About : std::uint8_t { cell, removal, card, count };

    SeatId seat = 0;
    About about = About::cell;
    Cell cell;
    SeatId whose = 0;
    std::uint8_t card = 0;

    void serialize(auto& archive) { archive(seat, about, cell, whose, card); }
};

struct Cursor {
    static constexpr Channel channel = Channel::stream;

    SeatId seat = 0;
    std::int16_t x = -1;  ///< On the virtual screen; negative when it is off it.
    std::int16_t y = -1;
    std::optional<std::uint8_t> tool;

    void serialize(auto& archive) { archive(seat, x, y, tool); }
    bool operator==(const Cursor&) const = default;
};

/// The answer to a chat, a ping, or a request about the room, for its sender alone.
struct Receipt {
    static constexpr Channel channel = Channel::control;
    Verdict verdict;
    StepNumber shown_by = 0;

    void serialize(auto& archive) { archive(verdict, shown_by); }
};

struct RoomInfo {
    static constexpr Channel channel = Channel::control;

    SeatId owner = 0;
    std::string level;
    Difficulty difficulty = Difficulty::normal;
    bool open = false;  ///< Someone with the code may take the second seat.
    bool listed = false;
    std::uint8_t spectators = 0;
    bool chosen_seed = false;  ///< Then it sets no records.

    void serialize(auto& archive) {
        archive(owner, level, difficulty, open, listed, spectators, chosen_seed);
    }
    bool operator==(const RoomInfo&) const = default;
};

struct ListedRoom {
    static constexpr Channel channel = Channel::control;
    static constexpr std::size_t most = 50;

    std::string code;
    std::string owner;
    std::string title;
    bool has_seat = false;

    void serialize(auto& archive) { archive(code, owner, title, has_seat); }
};

/// What a server's pack offers beyond the types, which come in every keyframe.
struct Menu {
    struct Entry {
        std::string id;
        std::string title;
        std::optional<TypeId> toughest;  ///< The goblin on its picture.

        Land land = Land::meadow;

        void serialize(auto& archive) { archive(id, title, toughest, land); }
    };

    std::vector<Entry> levels;
    Digest art_digest{};
    std::uint32_t art_bytes = 0;  ///< Of the encoded ArtBundle; 0 if the pack has no art.

    void serialize(auto& archive) { archive(levels, art_digest, art_bytes); }
};

using ArtBundle = std::vector<Picture>;
constexpr std::size_t max_bundle_bytes = max_art_bytes + max_sprites * 300;

using Notice =
    std::variant<RoomInfo, ListedRoom, Menu, Report, Chat, Ping, Cursor, Receipt, Transcript>;

}  // namespace lanekeep
