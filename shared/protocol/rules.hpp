#pragma once

// The checks of each command, and what it does to the purses, over any Board. The server judges
// by them; clients grey out cards and predict their own clicks by the very same code.

#include <limits>

#include "shared/protocol/commands.hpp"
#include "shared/protocol/uses.hpp"

namespace lanekeep {

/// Only marching defenders, which free their cells, can come near it.
constexpr std::size_t max_defenders = 1000;

/// With so many entities, no more goblins are bought, drawn or let out. Listed spawns still come.
constexpr std::size_t crowd = 3000;

/// The defender of `layer` in a cell or, with no layer named, the topmost one.
template <class Item>
[[nodiscard]] const Item* defender_in(const Setup& setup, const Board<Item>& board, Cell cell,
                                      std::optional<Layer> layer = std::nullopt) {
    const Item* top = nullptr;
    for (const Item& entity : board.entities) {
        const UnitType& type = setup.type_of(entity);
        if (type.kind != Kind::defender || entity.is(Status::asleep) ||
            layer.value_or(type.layer) != type.layer)
            continue;
        if (cell_at(entity.motion.position_at(board.now(), setup.field)) != cell) continue;
        if (top == nullptr || type.layer > setup.type_of(*top).layer) top = &entity;
    }
    return top;
}

template <class Item>
[[nodiscard]] const Item* obstacle_in(const Setup& setup, const Board<Item>& board, Cell cell) {
    const auto found = std::ranges::find_if(board.entities, [&](const Seen& one) {
        return cell_at(one.motion.path.from) == cell && !one.is(Status::asleep) &&
               setup.type_of(one).template ability<ObstacleSpec>() != nullptr;
    });
    return found != board.entities.end() ? &*found : nullptr;
}

/// The unit in a cell that `upgrade` could replace, if there is one.
template <class Item>
[[nodiscard]] const Item* base_in(const Setup& setup, const Board<Item>& board, Cell cell,
                                  const UpgradeSpec& upgrade) {
    const std::optional<TypeId> base = upgrade.kin.type;
    const Item* there =
        base ? defender_in(setup, board, cell, (*setup.catalog)[*base].layer) : nullptr;
    return there != nullptr && there->type == base ? there : nullptr;
}

template <class Item>
[[nodiscard]] std::size_t count_of(const Setup& setup, const Board<Item>& board, Kind kind) {
    return std::ranges::count(board.entities, kind,
                              [&](const Seen& one) { return setup.type_of(one).kind; });
}

/// Whether there is room for a defender, whoever pays for it.
template <class Item>
[[nodiscard]] Verdict check_spot(const Setup& setup, const Board<Item>& board, const UnitType& type,
                                 Cell cell) {
    if (!setup.field.contains(cell)) return Refusal::off_field;
    const Terrain terrain = setup.field.tile(board.area(), cell).terrain;
    const bool afloat = terrain == Terrain::water && !type.lurks() && type.speed == 0 &&
                        (type.layer == Layer::platform ||
                         defender_in(setup, board, cell, Layer::platform) != nullptr);
    if (terrain != Terrain::grass && !afloat) return Refusal::blocked;
    const bool clears = type.ability<ClearerSpec>() != nullptr;
    if (clears != (obstacle_in(setup, board, cell) != nullptr))
        return clears ? Refusal::nothing_to_clear : Refusal::blocked;
    const auto* upgrade = type.ability<UpgradeSpec>();
    const Item* base = upgrade != nullptr ? base_in(setup, board, cell, *upgrade) : nullptr;
    if (upgrade != nullptr && base == nullptr) return Refusal::needs_base;
    if (const Item* there = defender_in(setup, board, cell, type.layer);
        there != nullptr && there != base)
        return Refusal::cell_taken;
    if (count_of(setup, board, Kind::defender) >= max_defenders) return Refusal::field_full;
    return std::nullopt;
}

/// Whether the Warlord could send a goblin by that cell.
template <class Item>
[[nodiscard]] Verdict check_way(const Setup& setup, const Board<Item>& board, Cell cell) {
    if (!setup.field.contains(cell)) return Refusal::off_field;
    if (!setup.field.way_through(cell)) return Refusal::blocked;
    if (board.standing.course.truce) return Refusal::truce;
    if (board.entities.size() >= crowd) return Refusal::field_full;
    return std::nullopt;
}

/// Whether a card could be played, given a free cell.
[[nodiscard]] inline Verdict check_card(const Setup& setup, const Seat& seat, const Card& card,
                                        Tick now) {
    if (card.stolen_by != nobody) return Refusal::stolen;
    if (card.ready_at > now) return Refusal::recharging;
    if (seat.gold < (*setup.catalog)[card.type].cost) return Refusal::not_enough_gold;
    return std::nullopt;
}

template <class Item>
[[nodiscard]] Verdict check(const Setup& setup, const Board<Item>& board, SeatId by,
                            const Place& command) {
    const Seat& seat = board.seats[by];
    if (board.phase() != Phase::playing) return Refusal::not_playing;
    if (command.card >= seat.cards.size()) return Refusal::unknown_card;
    const Card& card = seat.cards[command.card];
    const Verdict spot = seat.team == Team::goblins
                             ? check_way(setup, board, command.cell)
                             : check_spot(setup, board, (*setup.catalog)[card.type], command.cell);
    if (spot && spot != Refusal::field_full) return spot;
    const Verdict refusal = check_card(setup, seat, card, board.tick);
    return refusal ? refusal : spot;
}

template <class Item>
[[nodiscard]] Verdict check(const Setup& setup, const Board<Item>& board, SeatId by,
                            const Collect& command) {
    // A partner's pause can overtake the click.
    const bool overtaken = command.on_screen && board.phase() == Phase::paused;
    if (board.phase() != Phase::playing && !overtaken) return Refusal::not_playing;
    const Item* coin = board.find(command.coin);
    if (coin == nullptr || coin->type != setup.catalog->coin() ||
        coin->team != board.seats[by].team || coin->is(Status::asleep) ||
        (coin->is(Status::lapsed) && !command.on_screen)) {
        return Refusal::no_such_coin;
    }
    return std::nullopt;
}

template <class Item>
[[nodiscard]] Verdict check(const Setup& setup, const Board<Item>& board, SeatId by,
                            const Pitchfork& command) {
    if (board.phase() != Phase::playing) return Refusal::not_playing;
    if (!setup.field.contains(command.cell)) return Refusal::off_field;
    const Item* defender = defender_in(setup, board, command.cell);
    if (defender == nullptr) return Refusal::nothing_there;
    if (defender->team != board.seats[by].team ||
        setup.type_of(*defender).template ability<WardSpec>() != nullptr)
        return Refusal::cannot_do_that;
    const bool claimed =
        defender->owner < board.seats.size() && board.seats[defender->owner].is_taken();
    if (claimed && defender->owner != by) return Refusal::not_yours;
    return std::nullopt;
}

[[nodiscard]] inline bool anyone_defends(const std::vector<Seat>& seats) {
    return std::ranges::any_of(seats, [](const Seat& seat) {
        return seat.team == Team::defenders && seat.presence == Presence::here;
    });
}

[[nodiscard]] inline Presence presence_of_partner(const std::vector<Seat>& seats, SeatId of) {
    const SeatId partner = partner_of(of);
    return partner < seats.size() && seats[partner].is_taken() ? seats[partner].presence
                                                               : Presence::empty;
}

template <class Item>
[[nodiscard]] Verdict check(const Setup& /*setup*/, const Board<Item>& board, SeatId by,
                            const Give& command) {
    if (board.phase() != Phase::playing) return Refusal::not_playing;
    if (presence_of_partner(board.seats, by) == Presence::empty) return Refusal::no_partner;
    if (command.amount <= 0 || command.amount > board.seats[by].gold)
        return Refusal::not_enough_gold;
    return std::nullopt;
}

template <class Item>
[[nodiscard]] Verdict check(const Setup& setup, const Board<Item>& board, SeatId by,
                            const Draft& command) {
    const std::vector<Card>& hand = board.seats[by].cards;
    if (board.phase() != Phase::lobby) return Refusal::not_in_lobby;
    if (board.seats[by].team != Team::defenders ||
        std::ranges::count(setup.draftable, command.type) == 0)
        return Refusal::unknown_card;
    const bool held = std::ranges::count(hand, command.type, &Card::type) != 0;
    if (command.take && !held && hand.size() == max_hand_size) return Refusal::hand_full;
    return std::nullopt;
}

template <class Item>
[[nodiscard]] Verdict check(const Setup& /*setup*/, const Board<Item>& board, SeatId /*by*/,
                            const Ready& /*command*/) {
    if (board.phase() != Phase::lobby) return Refusal::not_in_lobby;
    return std::nullopt;
}

template <class Item>
[[nodiscard]] Verdict check(const Setup& /*setup*/, const Board<Item>& board, SeatId /*by*/,
                            const Hurry& /*command*/) {
    if (board.phase() != Phase::playing) return Refusal::not_playing;
    return std::nullopt;
}

template <class Item>
[[nodiscard]] Verdict check(const Setup& /*setup*/, const Board<Item>& board, SeatId /*by*/,
                            const Pause& /*command*/) {
    if (board.phase() != Phase::playing) return Refusal::not_playing;
    return std::nullopt;
}

template <class Item>
[[nodiscard]] Verdict check(const Setup& /*setup*/, const Board<Item>& board, SeatId by,
                            const Resume& /*command*/) {
    if (board.phase() == Phase::paused) return std::nullopt;
    bool someone_missing = false;
    bool others_ready = true;
    for (const Seat& seat : board.seats) {
        someone_missing = someone_missing ||
                          (seat.presence != Presence::here && seat.presence != Presence::unused);
        others_ready = others_ready &&
                       (seat.presence != Presence::here || seat.ready || &seat == &board.seats[by]);
    }
    if (board.phase() != Phase::lobby || !someone_missing || !others_ready)
        return Refusal::not_paused;
    if (!anyone_defends(board.seats)) return Refusal::no_partner;
    return std::nullopt;
}

template <class Item>
[[nodiscard]] Verdict check(const Setup& setup, const Board<Item>& board, SeatId by,
                            const Call& /*command*/) {
    if (board.phase() != Phase::playing) return Refusal::not_playing;
    if (board.standing.course.wave >= setup.waves || board.seats[by].team != Team::defenders)
        return Refusal::no_wave;
    return std::nullopt;
}

template <class Item>
[[nodiscard]] Verdict check(const Setup& setup, const Board<Item>& board, SeatId by,
                            const Use& command) {
    if (board.phase() != Phase::playing) return Refusal::not_playing;
    const Seen* unit = board.find(command.entity);
    if (unit == nullptr || !unit->in_sight() || unit->team != board.seats[by].team)
        return Refusal::nothing_there;
    return check_use(setup, *unit, command,
                     {by, board.partner_is_here(by), board.area(), board.now()});
}

template <class Item>
[[nodiscard]] Verdict check(const Setup& setup, const Board<Item>& board, SeatId by,
                            const Command& command) {
    return std::visit([&](const auto& one) { return check(setup, board, by, one); }, command);
}

inline void pay_for_card(const Setup& setup, Seat& seat, std::size_t index, Tick now) {
    Card& card = seat.cards[index];
    const UnitType& type = (*setup.catalog)[card.type];
    seat.gold -= type.cost;
    card.ready_at = now + tick_of(type.recharge);
}

inline void add_gold(Seat& seat, Gold amount) {
    seat.gold += std::min(amount, std::numeric_limits<Gold>::max() - seat.gold);
}

inline void hand_over(std::vector<Seat>& seats, SeatId by, Gold amount) {
    seats[by].gold -= amount;
    add_gold(seats[partner_of(by)], amount);
}

inline void draft(Seat& seat, const Draft& command) {
    const auto held = std::ranges::find(seat.cards, command.type, &Card::type);
    if (command.take && held == seat.cards.end())
        seat.cards.push_back({.type = command.type});
    else if (!command.take && held != seat.cards.end())
        seat.cards.erase(held);
}

/// A coin pays every seat of its team in full.
inline void pay_out(std::vector<Seat>& seats, const Seen& coin) {
    for (Seat& seat : seats) {
        if (seat.team == coin.team) add_gold(seat, coin.value);
    }
}

}  // namespace lanekeep
