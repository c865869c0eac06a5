#pragma once

#include <algorithm>
#include <bit>
#include <memory>
#include <string>
#include <vector>

#include "shared/content/catalog.hpp"
#include "shared/content/level.hpp"
#include "shared/protocol/course.hpp"
#include "shared/protocol/motion.hpp"
#include "shared/protocol/vitals.hpp"

namespace lanekeep {

/// Ids only grow, from 1.
using EntityId = std::uint32_t;
constexpr EntityId nobody = 0;
constexpr EntityId castle_id = 1;
constexpr EntityId camp_id = 2;  ///< If the level has one.

using SeatId = std::uint8_t;
constexpr SeatId max_partners = 2;  ///< Seats 0 and 1 defend.
constexpr SeatId warlord_seat = 2;
constexpr SeatId max_seats = 3;
constexpr SeatId no_seat = 7;

constexpr std::size_t max_entities = 20'000;
constexpr std::size_t max_name_characters = 20;

enum class Team : std::uint8_t { defenders, goblins, count };
inline constexpr std::array<std::string_view, 2> team_names{"defenders", "goblins"};
enum class Pose : std::uint8_t { idle, moving, attacking, count };
enum class Phase : std::uint8_t { lobby, playing, paused, won, lost, count };

/// Bits of `Seen::statuses`. The codec carries them all without knowing their meaning.
enum class Status : std::uint8_t {
    slowed,
    primed,
    fading,
    hidden,
    lapsed,
    asleep,  ///< In an area that is not the current one.
    oiled,
    cracked,
    loaded,  ///< By the seat in its `value`.
    reloading,
    royal,  ///< A coin; its `owner` is whoever has just picked it.
    sneaking,
    fleeing,
    flying,  ///< This and the next three are the planes, in their order.
    burrowed,
    swimming,
    unseen,
    turned,  ///< It faces its own side.
    leaping,
    laddered,
    stunned,
    burning,
    charmed,
    arming,
    growing,
    resting,
};
inline constexpr auto status_names = std::to_array<std::string_view>(
    {"slowed",   "primed",   "fading",    "hidden",  "lapsed",   "asleep",   "oiled",
     "cracked",  "loaded",   "reloading", "royal",   "sneaking", "fleeing",  "flying",
     "burrowed", "swimming", "unseen",    "turned",  "leaping",  "laddered", "stunned",
     "burning",  "charmed",  "arming",    "growing", "resting"});

[[nodiscard]] constexpr Team enemy_of(Team team) {
    return team == Team::defenders ? Team::goblins : Team::defenders;
}

[[nodiscard]] constexpr Team team_of(Kind kind) {
    return kind == Kind::goblin ? Team::goblins : Team::defenders;
}
/// Which way along x a team faces.
[[nodiscard]] constexpr int facing(Team team) { return team == Team::defenders ? 1 : -1; }

enum class Direction : std::uint8_t { left, right, up, down };
inline constexpr std::array<std::string_view, 4> direction_names{"left", "right", "up", "down"};

/// The nearest to a heading; with none, the way that the team faces.
[[nodiscard]] constexpr Direction direction_of(Point heading, Team team) {
    if (std::max(heading.y, -heading.y) > std::max(heading.x, -heading.x))
        return heading.y < 0 ? Direction::up : Direction::down;
    return (heading.x != 0 ? heading.x : facing(team)) < 0 ? Direction::left : Direction::right;
}

[[nodiscard]] constexpr SeatId partner_of(SeatId seat) {
    return seat < max_partners ? 1 - seat : no_seat;
}

[[nodiscard]] constexpr bool is_over(Phase phase) {
    return phase == Phase::won || phase == Phase::lost;
}

[[nodiscard]] std::string_view name_of(Phase phase);
[[nodiscard]] std::string_view name_of(Pose pose);

/// An entity as clients see it. Nothing here belongs to one ability.
struct Seen {
    EntityId id = nobody;
    TypeId type = 0;
    Team team = Team::defenders;
    SeatId owner = no_seat;
    Pose pose = Pose::idle;
    std::uint32_t statuses = 0;
    std::int32_t value = 0;  ///< A coin's worth, or whatever one number an ability shows.
    Motion motion;
    Vitals vitals;

    [[nodiscard]] bool is(Status status) const { return (statuses & bit(status)) != 0; }
    [[nodiscard]] bool in_sight() const { return !is(Status::hidden) && !is(Status::asleep); }
    void set(Status status, bool on) {
        statuses = on ? statuses | bit(status) : statuses & ~bit(status);
    }

    /// Which way along x it faces.
    [[nodiscard]] int ahead() const { return is(Status::turned) ? -facing(team) : facing(team); }
    [[nodiscard]] Plane plane() const {
        return static_cast<Plane>(std::bit_width(statuses / bit(Status::flying) & plane_bits));
    }
    void enter(Plane plane) {
        statuses = (statuses & ~(plane_bits * bit(Status::flying))) |
                   only(plane) / 2U * bit(Status::flying);
    }

    void serialize(auto& archive) {
        archive(id, type, team, owner, pose, statuses, value, motion, vitals);
    }
    bool operator==(const Seen&) const = default;

private:
    static constexpr unsigned plane_bits = 0b1111;

    static unsigned bit(Status status) { return 1U << static_cast<unsigned>(status); }
};

struct Card {
    TypeId type = 0;
    Tick ready_at = 0;
    EntityId stolen_by = nobody;

    void serialize(auto& archive) { archive(type, ready_at, stolen_by); }
    bool operator==(const Card&) const = default;
};

/// `away` pauses the match; `excused` is away while the partner has chosen to play on. Nobody
/// waits for a seat that is `unused`. The computer plays the Warlord's unless someone is `here`.
enum class Presence : std::uint8_t { empty, here, away, excused, unused, count };

[[nodiscard]] std::string_view name_of(Presence presence);

struct Seat {
    std::string name;
    Team team = Team::defenders;
    Presence presence = Presence::empty;
    Gold gold = 0;
    std::vector<Card> cards;
    bool ready = false;
    bool hurrying = false;  ///< It asks for double speed.
    bool stand_in = false;  ///< A bot holds it until a person comes.
    bool calling = false;   ///< It asks for the next wave.
    bool drafts = false;    ///< The match waits for it between rounds.

    [[nodiscard]] bool is_taken() const {
        return presence != Presence::empty && presence != Presence::unused;
    }
    [[nodiscard]] bool has_person() const { return presence == Presence::here && !stand_in; }

    void serialize(auto& archive) {
        archive(name, team, presence, gold, cards, ready, hurrying, stand_in, calling, drafts);
    }
    bool operator==(const Seat&) const = default;
};

struct Standing {
    Phase phase = Phase::lobby;
    std::uint8_t progress = 0;  ///< Through the level, in percent.
    SeatId paused_by = no_seat;
    bool double_speed = false;
    Course course;

    /// Ticks to each 50 ms of real time.
    [[nodiscard]] int pace() const {
        if (phase != Phase::playing) return 0;
        return double_speed ? 2 : 1;
    }

    void serialize(auto& archive) { archive(phase, progress, paused_by, double_speed, course); }
    bool operator==(const Standing&) const = default;
};

/// What stays the same throughout a match.
struct Setup {
    std::shared_ptr<const Catalog> catalog;
    Field field;
    std::string title;
    std::int32_t hearts = 1;
    std::vector<TypeId> draftable;
    Goal goal = Goal::hold;
    std::int32_t waves = 0;
    std::vector<std::int32_t> big_waves;  ///< Numbered from 1.
    bool versus = false;
    Scenery scenery;
    std::vector<TypeId> unlocked;   ///< See Level::unlocked.
    std::vector<TypeId> suggested;  ///< See Level::hand.
    std::vector<TypeId> goblins;    ///< Every kind that can turn up, but not when or where.

    [[nodiscard]] static Setup of(std::shared_ptr<const Catalog> catalog, const Level& level);

    [[nodiscard]] bool is_big(int wave) const { return std::ranges::count(big_waves, wave) != 0; }

    /// An escort's goal is shut until its last wave has begun.
    [[nodiscard]] bool gate_is_open(const Course& course) const { return course.wave >= waves; }
    [[nodiscard]] const UnitType& type_of(const Seen& entity) const {
        return (*catalog)[entity.type];
    }

    /// All but the catalog.
    void serialize(auto& archive) {
        archive(field, title, hearts, draftable, goal, waves, big_waves, versus, scenery, unlocked,
                suggested, goblins);
    }
};

/// The state of a match that is no secret. The server's world is one of these, of entities that
/// know more, so a rule written against it runs on both sides.
template <class Item>
struct Board {
    Tick tick = 0;
    Standing standing;
    std::vector<Seat> seats;
    std::vector<Item> entities;  ///< In id order.
    EntityId last_id = nobody;

    [[nodiscard]] Moment now() const { return moment_of(tick); }
    [[nodiscard]] Phase phase() const { return standing.phase; }
    [[nodiscard]] AreaId area() const { return standing.course.area; }
    /// An endless level goes back to the lobby phase for each draft.
    [[nodiscard]] bool between_rounds() const { return phase() == Phase::lobby && tick > 0; }
    [[nodiscard]] bool has_warlord() const { return seats.size() > warlord_seat; }
    [[nodiscard]] bool partner_is_here(SeatId of) const {
        return partner_of(of) < seats.size() && seats[partner_of(of)].presence == Presence::here;
    }
    [[nodiscard]] bool two_are_playing() const {
        return seats.size() >= max_partners && seats[0].presence == Presence::here &&
               seats[1].presence == Presence::here;
    }

    [[nodiscard]] const Item* find(EntityId id) const { return find_in(entities, id); }
    [[nodiscard]] Item* find(EntityId id) { return find_in(entities, id); }
    /// Of an entity that is there.
    [[nodiscard]] std::size_t slot_of(EntityId id) const { return find(id) - entities.data(); }

    void serialize(auto& archive) { archive(tick, standing, seats, entities, last_id); }
    bool operator==(const Board&) const = default;

private:
    static auto* find_in(auto& items, EntityId id) {
        // Which half it is in cannot be predicted, so this search does without branches.
        auto* first = items.data();
        for (std::size_t count = items.size(); count > 1; count -= count / 2)
            first += first[count / 2].id <= id ? count / 2 : 0;
        return !items.empty() && first->id == id ? first : nullptr;
    }
};

using View = Board<Seen>;

/// An entity as it usually begins: whole, and already on its way if it moves. The server starts
/// every entity from this, so the codec need send only what differs.
[[nodiscard]] Seen newborn(const Setup& setup, TypeId type, Team team, Point origin, Tick now);

/// The castle's hearts are its health.
[[nodiscard]] int hearts_left(const Setup& setup, const View& view);

}  // namespace lanekeep
