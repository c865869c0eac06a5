#include "client/bot/strategy/autoplayer.hpp"

#include <algorithm>

namespace lanekeep {

std::optional<Move> Autoplayer::next(const Keyframe& state, SeatId seat) {
    if (state.setup != setup_) {
        setup_ = state.setup;
        traits_ = traits_of(*setup_->catalog);
    }
    if (strategy_ == nullptr || state.match != match_ || seat != seat_) {
        strategy_ = seat == warlord_seat ? make_warlord() : kind_->make();
        match_ = state.match;
        seat_ = seat;
        // Partners are out of step, so that each sees the other's answer before making its own.
        rests_until_ = state.view.tick + seat * rest_after_nothing / 2;
    }
    const Situation situation{*setup_, state.view, seat, traits_};
    if (state.view.phase() == Phase::lobby) return prepare(situation);
    if (state.view.phase() != Phase::playing || state.view.tick < rests_until_) return std::nullopt;

    auto move = strategy_->decide(situation);
    const Command* command = move ? std::get_if<Command>(&*move) : nullptr;
    Tick rest = rest_after_nothing;
    if (command != nullptr)
        rest = std::holds_alternative<Collect>(*command) ? rest_after_coin : rest_after_move;
    rests_until_ = state.view.tick + rest;
    return move;
}

std::optional<Move> Autoplayer::prepare(const Situation& situation) const {
    const std::vector<TypeId> wanted = strategy_->hand(situation);
    const std::vector<Card>& held = situation.own().cards;
    for (const Card& card : held) {
        const Draft drop{.type = card.type, .take = false};
        if (std::ranges::count(wanted, card.type) == 0 && situation.allows(drop)) return drop;
    }
    for (const TypeId type : wanted) {
        if (std::ranges::count(held, type, &Card::type) == 0 && situation.allows(Draft{type}))
            return Draft{type};
    }
    if (!situation.own().ready) return Ready{};
    return std::nullopt;
}

void Autoplayer::hear(const Ping& ping) {
    if (strategy_ != nullptr && ping.seat == partner_of(seat_)) strategy_->hear(ping);
}

}  // namespace lanekeep
