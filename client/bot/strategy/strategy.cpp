#include "client/bot/strategy/strategy.hpp"

#include "shared/protocol/rules.hpp"

namespace lanekeep {

bool Situation::allows(const Command& command) const { return !check(setup, view, seat, command); }

std::optional<Collect> Situation::coin(const std::function<bool(const Seen&)>& wanted) const {
    for (const Seen& entity : view.entities) {
        if (entity.type != setup.catalog->coin() || !entity.in_sight() || entity.team != own().team)
            continue;
        if (wanted(entity)) return Collect{.coin = entity.id, .on_screen = true};
    }
    return std::nullopt;
}

std::vector<TypeId> Strategy::hand(const Situation& situation) {
    std::vector<TypeId> dealt;
    dealt.reserve(max_hand_size);
    for (const Card& card : situation.own().cards) dealt.push_back(card.type);
    return dealt;
}

}  // namespace lanekeep
