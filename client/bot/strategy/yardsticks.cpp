// Strategies to measure levels and better strategies against.
#include "client/bot/strategy/strategy.hpp"
#include "shared/protocol/rules.hpp"

namespace lanekeep {
namespace {

class Idle final : public Strategy {
    std::optional<Move> decide(const Situation& /*situation*/) override { return std::nullopt; }
};

class Naive final : public Strategy {
    std::optional<Move> decide(const Situation& situation) override {
        if (const auto coin = situation.coin(
                [](const Seen& seen) { return seen.pose == Pose::idle && seen.owner == no_seat; }))
            return *coin;
        const auto producer = cheapest(situation, &Traits::income);
        if (auto place = first_allowed(situation, producer, 0, 1)) return place;
        const int columns = situation.setup.field.columns;
        return first_allowed(situation, cheapest(situation, &Traits::firepower),
                             producer && columns > 1 ? 1 : 0, columns);
    }

    static std::optional<std::uint8_t> cheapest(const Situation& situation,
                                                float Traits::* ability) {
        const std::vector<Card>& cards = situation.own().cards;
        std::optional<std::uint8_t> best;
        for (std::size_t card = 0; card < cards.size(); ++card) {
            const Traits& traits = situation.traits[cards[card].type];
            if (traits.*ability > 0 &&
                (!best || traits.cost < situation.traits[cards[*best].type].cost))
                best = card;
        }
        return best;
    }

    static std::optional<Move> first_allowed(const Situation& situation,
                                             std::optional<std::uint8_t> card, int from_col,
                                             int to_col) {
        if (!card || check_card(situation.setup, situation.own(), situation.own().cards[*card],
                                situation.view.tick))
            return std::nullopt;
        for (int col = from_col; col < to_col; ++col) {
            for (int row = 0; row < situation.setup.field.rows; ++row) {
                if (const Place place{*card, {row, col}}; situation.allows(place)) return place;
            }
        }
        return std::nullopt;
    }
};

}  // namespace

std::unique_ptr<Strategy> make_naive() { return std::make_unique<Naive>(); }

std::unique_ptr<Strategy> make_idle() { return std::make_unique<Idle>(); }

}  // namespace lanekeep
