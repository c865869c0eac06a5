#pragma once

#include <optional>
#include <string_view>
#include <variant>

#include "shared/protocol/view.hpp"

namespace lanekeep {

// A command names no player: the connection says who sent it. Its `verb` is its name in the pipe.

/// The Warlord's goblins enter by the road or lane of the cell.
struct Place {
    static constexpr std::string_view verb = "place";
    std::uint8_t card = 0;  ///< A position in the seat's hand.
    Cell cell;

    void serialize(auto& archive) { archive(card, cell); }
    bool operator==(const Place&) const = default;
};

struct Collect {
    static constexpr std::string_view verb = "collect";
    EntityId coin = nobody;
    /// The player could still see it, so it pays even if a bad link has held the click up.
    bool on_screen = false;

    void serialize(auto& archive) { archive(coin, on_screen); }
    bool operator==(const Collect&) const = default;
};

struct Pitchfork {
    static constexpr std::string_view verb = "pitchfork";
    Cell cell;

    void serialize(auto& archive) { archive(cell); }
    bool operator==(const Pitchfork&) const = default;
};

/// To the partner.
struct Give {
    static constexpr std::string_view verb = "give";
    Gold amount = 0;

    void serialize(auto& archive) { archive(amount); }
    bool operator==(const Give&) const = default;
};

/// In the lobby: takes a card into the hand, or puts it back.
struct Draft {
    static constexpr std::string_view verb = "draft";
    TypeId type = 0;
    bool take = true;

    void serialize(auto& archive) { archive(type, take); }
    bool operator==(const Draft&) const = default;
};

struct Ready {
    static constexpr std::string_view verb = "ready";
    bool ready = true;

    void serialize(auto& archive) { archive(ready); }
    bool operator==(const Ready&) const = default;
};

/// The match runs at double speed while every person in it asks.
struct Hurry {
    static constexpr std::string_view verb = "hurry";
    bool hurry = true;

    void serialize(auto& archive) { archive(hurry); }
    bool operator==(const Hurry&) const = default;
};

struct Pause {
    static constexpr std::string_view verb = "pause";
    void serialize(auto& /*archive*/) {}
    bool operator==(const Pause&) const = default;
};

/// Ends a pause, or the lobby, without waiting for a partner who is not there.
struct Resume {
    static constexpr std::string_view verb = "resume";
    void serialize(auto& /*archive*/) {}
    bool operator==(const Resume&) const = default;
};

/// The next wave comes early once every person who defends asks for it.
struct Call {
    static constexpr std::string_view verb = "call";
    bool call = true;

    void serialize(auto& archive) { archive(call); }
    bool operator==(const Call&) const = default;
};

/// Has a unit of the seat's side do something that one of its abilities offers.
struct Use {
    static constexpr std::string_view verb = "use";
    enum class Action : std::uint8_t { load, aim, walk, count };
    static constexpr std::array<std::string_view, 3> action_names{"load", "aim", "walk"};

    EntityId entity = nobody;
    Action action = Action::load;
    Cell cell;

    void serialize(auto& archive) { archive(entity, action, cell); }
    bool operator==(const Use&) const = default;
};

/// The position in this list is the wire tag.
using Command =
    std::variant<Place, Collect, Pitchfork, Give, Draft, Ready, Hurry, Pause, Resume, Call, Use>;

/// Those that a client holds back until play goes on.
[[nodiscard]] inline bool needs_play(const Command& command) {
    return std::holds_alternative<Place>(command) || std::holds_alternative<Collect>(command) ||
           std::holds_alternative<Pitchfork>(command) || std::holds_alternative<Give>(command) ||
           std::holds_alternative<Use>(command) || std::holds_alternative<Call>(command);
}

/// The position is the value on the wire: append only.
enum class Refusal : std::uint8_t {
    too_fast,
    not_playing,
    unknown_card,
    off_field,
    blocked,
    truce,
    nothing_to_clear,
    needs_base,
    cell_taken,
    stolen,
    recharging,
    not_enough_gold,
    field_full,
    no_such_coin,
    nothing_there,
    not_yours,
    cannot_do_that,
    not_loaded,
    needs_partner,
    no_way,
    no_wave,
    not_paused,
    no_partner,
    not_in_lobby,
    hand_full,
    only_watching,
    not_owner,
    not_over,
    no_such_level,
    no_free_seat,
    warlord_seated,
    interrupted,
    count
};

/// Empty means accepted.
using Verdict = std::optional<Refusal>;

/// As bots see it, such as "cell_taken".
[[nodiscard]] std::string_view name_of(Refusal refusal);
/// A few words for a player.
[[nodiscard]] std::string_view explanation_of(Refusal refusal);

}  // namespace lanekeep
